// Finds elements through every shadow root.
import type { Spot } from '../../services/input/taps.ts';

export function elementAt(spot: Spot, root: DocumentOrShadowRoot = document): Element | null {
  const element = root.elementFromPoint(spot.x, spot.y);
  const inner = element?.shadowRoot;
  return inner && inner !== root ? (elementAt(spot, inner) ?? element) : element;
}

/** Scrolls the nearest thing around `element` that can go that way, by a distance that may depend on it. */
export function scrollAround(element: Element | null, by: (scroller: Element) => number): void {
  if (!element) return;
  const { scrollTop, parentNode } = element;
  if (/auto|scroll/.test(getComputedStyle(element).overflowY)) element.scrollBy(0, by(element));
  if (element.scrollTop !== scrollTop || element instanceof HTMLDialogElement) return;
  scrollAround(parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement, by);
}
