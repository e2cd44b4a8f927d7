// Where the words on show do not fit. It runs in the page.

/** Text that is cut off, runs out of its button or its drawing, or lies on other text. */
export function wordsThatDoNotFit(): { text: string; fault: string }[] {
  const SLACK = 2;
  const parentOf = (node): Element | undefined =>
    node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const lineOf = (element?: Element): Element[] =>
    element ? [element, ...lineOf(parentOf(element))] : [];
  const textsIn = (parent: Node): Text[] =>
    [...parent.childNodes, ...(parent['shadowRoot']?.childNodes ?? [])].flatMap((node) =>
      node instanceof Text ? (node.data.trim() ? [node] : []) : textsIn(node),
    );
  /** Its lines, each cut down to the middle, since a font's box is taller than its letters. */
  const linesOf = (node: Text) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.3, width, height * 0.4));
  };

  const isPutAway = ({ clipPath, textIndent, overflow }: CSSStyleDeclaration) =>
    clipPath === 'inset(50%)' || (textIndent !== '0px' && overflow === 'hidden');

  const texts = textsIn(document.body)
    .map((node) => ({ text: node.data.trim(), rects: linesOf(node), line: lineOf(parentOf(node)) }))
    .filter(({ rects, line }) => {
      const box = line.find((each) => getComputedStyle(each).display !== 'contents');
      const isShown = box.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      const isHidden = line.some((each) => isPutAway(getComputedStyle(each)));
      return rects.length > 0 && isShown && !isHidden;
    });

  const faults: { text: string; fault: string }[] = [];
  for (const { text, rects, line } of texts) {
    const scrolls = { x: false, y: false };
    for (const element of line) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(element);
      scrolls.x ||= /auto|scroll/.test(overflowX);
      scrolls.y ||= /auto|scroll/.test(overflowY);
      const holds = (overflow: string) => overflow !== 'visible' || element.matches('button');
      const box = element.getBoundingClientRect();
      const isOut = rects.some(
        ({ left, right, top, bottom }) =>
          (holds(overflowX) &&
            !scrolls.x &&
            Math.max(box.left - left, right - box.right) > SLACK) ||
          (holds(overflowY) && !scrolls.y && Math.max(box.top - top, bottom - box.bottom) > SLACK),
      );
      const hasEllipsis = textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
      const how = hasEllipsis ? 'is cut short by' : 'runs out of';
      if (isOut)
        faults.push({ text, fault: `${how} ${element.localName}.${element.classList[0] ?? ''}` });
      if (isOut || element.matches('dialog, [popover], svg')) break;
    }
  }

  // What scrolls, floats or is turned may pass over other words.
  const layerOf = (line: Element[]) =>
    line.find((element) => {
      const { position, overflowY, rotate } = getComputedStyle(element);
      const floats = /fixed|sticky/.test(position) || element.matches('dialog, .tile');
      return floats || /auto|scroll/.test(overflowY) || rotate !== 'none';
    });
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  // A mat's letters are printed in rings and over their own shadows.
  const flat = texts.filter(
    ({ text, line }) =>
      !line.some((each) => each.matches('beer-mat')) && !faults.some((each) => each.text === text),
  );
  for (const layer of Map.groupBy(flat, ({ line }) => layerOf(line)).values())
    for (const [index, { text, rects }] of layer.entries())
      for (const other of layer.slice(0, index))
        if (rects.some((a) => other.rects.some((b) => meet(a, b))))
          faults.push({ text, fault: `lies on “${other.text}”` });
  return faults;
}
