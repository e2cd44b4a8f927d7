// Remembers what was pressed and how far the page was scrolled, and returns there.
import type { ReturnPoint } from '../../services/navigation/statistics-view.ts';
import { PubChart } from './charts/chart.ts';

export function returnPointOf(event: Event, scroller: Element | null): ReturnPoint | undefined {
  const path = event.composedPath().filter((target) => target instanceof HTMLElement);
  const nearest = (name: 'place' | 'row'): string | undefined =>
    path.find(({ dataset }) => name in dataset)?.dataset[name];
  const place = nearest('place');
  return place === undefined
    ? undefined
    : { place, row: nearest('row'), scroll: scroller?.scrollTop ?? 0 };
}

/** @returns false if what was pressed is no longer on the page */
export async function returnTo(
  { place, row, scroll }: ReturnPoint,
  root: ParentNode,
  scroller: Element | null,
): Promise<boolean> {
  const found = root.querySelector<HTMLElement>(`[data-place="${CSS.escape(place)}"]`);
  if (!found) return false;
  await Promise.all([...root.querySelectorAll('pub-chart')].map(({ drawn }) => drawn));
  if (found instanceof PubChart) await found.focusOn(row);
  else found.focus();
  scroller?.scrollTo({ top: scroll });
  return true;
}
