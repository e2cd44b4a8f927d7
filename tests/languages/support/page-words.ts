// What the page says. These run in the page.

/** Keeps what is painted on a canvas, which leaves no text behind. */
export function notePaintedWords() {
  const painted = (window['painted'] = new Set());
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      painted.add(text);
      fillText.call(this, text, ...rest);
    };
  }
}

/** All that is shown, spoken or painted. */
export function wordsOnPage(): string[] {
  const SPOKEN = /^(aria-(label|(role)?description|valuetext)|title|alt|placeholder|label)$/;
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll(':not(style, script)')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );
  // The calendar has a header of its own, which is never shown.
  const ours = within(document).filter((each) => !each.closest('[part=header]'));
  const words = ours.flatMap((element) => [
    ...[element, element.shadowRoot]
      .flatMap((parent) => [...(parent?.childNodes ?? [])])
      .flatMap((node) => (node instanceof Text ? node.data : [])),
    // Plot labels the parts of a drawing, which is hidden from screen readers.
    ...[...(element.closest('svg[aria-hidden=true]') ? [] : element.attributes)].flatMap(
      ({ name, value }) => (SPOKEN.test(name) ? value : []),
    ),
    ...['::before', '::after'].flatMap(
      (part) => /^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? [],
    ),
  ]);
  const all = [...words, ...(window['painted'] ?? [])].map((text) => text.trim());
  return [...new Set(all)].filter(Boolean);
}
