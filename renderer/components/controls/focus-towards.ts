// Moves the focus as the eye would: to the nearest control in a direction.
import { everyElement } from '../element/every-element.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export const ARROW_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const CONTROL = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';
/** What is only for a pointer, what is out of play, such as a shut tile, and a frame around controls. */
const PASSED_OVER =
  '[aria-hidden="true"], [tabindex="-1"][aria-disabled="true"], div:has(button, input)';
/** A control in line is preferred to one that is off to the side by a third of its distance. */
const SIDEWAYS_COST = 3;

export function focusedElement(): HTMLElement | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element instanceof HTMLElement ? element : undefined;
}

function isControl(element: Element): element is HTMLElement {
  return (
    element instanceof HTMLElement && element.matches(CONTROL) && !element.matches(PASSED_OVER)
  );
}

const everyControl = (): HTMLElement[] => everyElement().filter(isControl);

/** Its edges, turned so that the direction runs from `near` to `far`. A label is part of its field. */
function edgesOf(
  control: HTMLElement,
  direction: Direction,
): Record<'near' | 'far' | 'start' | 'end', number> {
  const { left, right, top, bottom } = (
    control.closest('label') ?? control
  ).getBoundingClientRect();
  return {
    up: { near: -bottom, far: -top, start: left, end: right },
    down: { near: top, far: bottom, start: left, end: right },
    left: { near: -right, far: -left, start: top, end: bottom },
    right: { near: left, far: right, start: top, end: bottom },
  }[direction];
}

function nearestFirst(origin: HTMLElement, direction: Direction): HTMLElement[] {
  const from = edgesOf(origin, direction);
  const isAcross = direction === 'left' || direction === 'right';
  return everyControl()
    .flatMap((control) => {
      const to = edgesOf(control, direction);
      const isAhead = to.near > (from.near + from.far) / 2 && to.far > from.far;
      const aside = Math.max(0, to.start - from.end, from.start - to.end);
      // Of those in line, the one whose middle is nearest.
      const offCentre = Math.abs(to.start + to.end - from.start - from.end) / 100;
      const leavesRow = isAcross && aside > 0 ? 1 : 0;
      const cost = to.near + aside * SIDEWAYS_COST + offCentre;
      return isAhead ? [{ control, leavesRow, cost }] : [];
    })
    .toSorted((one, other) => one.leavesRow - other.leavesRow || one.cost - other.cost)
    .map(({ control }) => control);
}

/** What is hidden, disabled or behind a dialog refuses the focus. */
function focusOneOf(candidates: readonly HTMLElement[]): boolean {
  return candidates.some((control) => {
    control.focus({ focusVisible: true });
    return focusedElement() === control;
  });
}

/** Gives whether there was such a control to take the focus. */
export function focusFirst(selector: string): boolean {
  return focusOneOf(everyControl().filter((control) => control.matches(selector)));
}

/** Gives whether the focus moved. From a heading or from nowhere, it goes to the control that follows. */
export function focusTowards(direction: Direction): boolean {
  const origin = focusedElement();
  if (origin?.matches(CONTROL)) return focusOneOf(nearestFirst(origin, direction));
  return focusOneOf(origin ? nearestFirst(origin, 'down') : []) || focusFirst(CONTROL);
}

/** Makes sure that a control has the focus, with its ring drawn. */
export function showFocus(): void {
  const focused = focusedElement();
  if (!focused?.matches(`${CONTROL}, option`)) {
    if (!focusFirst('[data-first]')) focusTowards('down');
  } else if (!focused.matches(':focus-visible')) {
    focused.blur();
    focused.focus({ focusVisible: true, preventScroll: true });
  }
}
