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

/** Those since it was last asked. */
export function takePaintedWords(): string[] {
  const painted = [...window['painted']];
  window['painted'].clear();
  return painted;
}

/** All that is shown or spoken. */
export function wordsIn(part: Element): string[] {
  const SPOKEN = /^(aria-(label|(role)?description|valuetext)|title|alt|placeholder|label)$/;
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll(':not(style, script)')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );
  // The calendar has a header of its own, which is never shown.
  const ours = within(part).filter((each) => !each.closest('[part=header]'));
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
  return [...new Set(words.map((text) => text.trim()))].filter(Boolean);
}
