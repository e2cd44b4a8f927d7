// What is wrong with the layout on show, and how large its tiles and text are. It runs in the page.

export interface Measures {
  readonly faults: string[];
  /** In pixels on the glass, by the thing's name. */
  readonly sizes: Record<string, number>;
}

export function measure({ zoom, mayScroll }: { zoom: number; mayScroll: boolean }): Measures {
  const CONTROLS = ':is(button, input, select, summary):not([aria-hidden="true"])';
  const ALWAYS_IN_VIEW =
    '.scene :is(.prompt, .next, .verdict, .news > *), button.tile, .baize, .chalk, .remark';
  const MUST_NOT_SPILL = 'main, dialog, header, .chalk, .controls, .prompt, .wing, .foot, .result';
  // Pictures and the lid's title give way first, as the room does.
  const SCENERY = 'pub-box[picture], .lettering, beer-mat';

  const parentOf = (element): Element | undefined =>
    element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const lineOf = (element?: Element): Element[] =>
    element ? [element, ...lineOf(parentOf(element))] : [];
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );
  const nameOf = (element: Element) =>
    `${element.localName}.${element.classList[0] ?? ''} “${(element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ').slice(0, 24)}”`;
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  /** The part of it that the scrollers inside the page leave showing. */
  const showing = (element: Element) =>
    lineOf(element)
      .filter((each) => each === element || getComputedStyle(each).overflowY !== 'visible')
      .filter((each) => !each.matches('html, body, main, dialog'))
      .map((each) => each.getBoundingClientRect())
      .reduce(meet, element.getBoundingClientRect());

  const everything = within(document);
  const dialog = everything.findLast((each) => each.matches('dialog[open]'));
  const shown = (dialog ? [dialog, ...within(dialog)] : everything).filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) && hasArea(each.getBoundingClientRect()),
  );
  const all = (selector: string) => shown.filter((each) => each.matches(selector));
  const isScenery = (element: Element) => lineOf(element).some((each) => each.matches(SCENERY));
  const isAtTable = all('table-screen').length > 0;
  const faults: string[] = [];

  const essentials = isAtTable ? all(ALWAYS_IN_VIEW) : [];
  // What is stuck to the window's edge has the page scroll under it.
  const isStuck = (element: Element) =>
    lineOf(element).some(
      (each) => each !== dialog && ['sticky', 'fixed'].includes(getComputedStyle(each).position),
    );
  const solid = [...new Set([...all(CONTROLS), ...essentials, ...all('.scene .card')])].map(
    (element) => ({
      element,
      area: showing(element),
      line: lineOf(element),
      stuck: isStuck(element),
    }),
  );
  for (const [index, one] of solid.entries()) {
    for (const other of solid.slice(0, index)) {
      const isPart =
        one.line.includes(other.element) ||
        other.line.includes(one.element) ||
        (one.element.matches('.remark') && other.line.includes(one.element.parentElement));
      if (!isPart && one.stuck === other.stuck && hasArea(meet(one.area, other.area)))
        faults.push(`${nameOf(one.element)} lies on ${nameOf(other.element)}`);
    }
  }

  for (const element of new Set([...all('button.primary').slice(0, 1), ...essentials])) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1)
      faults.push(`${nameOf(element)} is out of view`);
  }
  if (isAtTable && all('marge-figure, .remark, .watching').length === 0)
    faults.push('Marge has vanished');

  for (const element of all(MUST_NOT_SPILL)) {
    const isTall = element.scrollHeight > element.clientHeight + 1;
    const isWide = element.scrollWidth > element.clientWidth + 1;
    if (isWide || (isTall && !(mayScroll && element.matches('main, dialog'))))
      faults.push(`${nameOf(element)} spills ${isWide ? 'sideways' : 'down'}`);
  }

  for (const element of all(CONTROLS)) {
    // A figure's link is stretched over its whole card.
    const isStretched = getComputedStyle(element, '::before').position === 'absolute';
    const target = isStretched ? (element as HTMLElement).offsetParent : element.closest('label');
    const { width, height } = (target ?? element).getBoundingClientRect();
    // For a mouse, twelve tiles stay in the room however narrow that makes them.
    const least =
      element.matches('.tile') && !matchMedia('(any-pointer: coarse)').matches ? 32 : 44;
    if (Math.min(width, height) * zoom < least - 0.5)
      faults.push(`${nameOf(element)} is too small to touch`);
  }

  const sizes: Record<string, number> = {};
  const note = (element: Element, what: string, size: number) => {
    if (!isScenery(element)) sizes[what] = Math.min(sizes[what] ?? Infinity, size * zoom);
  };
  for (const element of all('.tile .leaf, .case .cloth')) {
    const { width, height } = getComputedStyle(element);
    const name = element.matches('.leaf') ? 'tiles' : 'dice';
    note(element, `the width of the ${name}`, parseFloat(width));
    note(element, `the height of the ${name}`, parseFloat(height));
  }
  for (const element of shown) {
    if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) continue;
    const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM().a : 1;
    note(element, nameOf(element), parseFloat(getComputedStyle(element).fontSize) * scale);
  }
  return { faults, sizes };
}
