// Tries the view on show in several windows, at each of several zooms.
import { ZOOM_STEPS } from '../../../shared/settings.ts';
import type { App } from './app.ts';
import { measure, type Measures } from './measure.ts';

type Zoom = (typeof ZOOM_STEPS)[number];
export type Size = readonly [width: number, height: number];

/** Whole pixels and hairlines round differently at each zoom. */
const ROUNDING = 0.98;
/** Words shrink together, and the first few say where to look. */
const MOST_NAMED = 3;

/** By the View menu, which works over a dialog too. */
async function zoomTo(app: App, zoom: Zoom, [width]: Size) {
  const now = Number(
    await app.page.evaluate(() => document.documentElement.style.getPropertyValue('--zoom')),
  );
  const steps = ZOOM_STEPS.indexOf(zoom) - ZOOM_STEPS.indexOf(now as Zoom);
  const step = steps > 0 ? 'zoom-in' : 'zoom-out';
  await app.menu(...(zoom === 1 ? ['zoom-reset' as const] : Array(Math.abs(steps)).fill(step)));
  await app.page.waitForFunction((to) => Math.abs(innerWidth - to) <= 1, width / zoom);
}

/** Charts follow the window late, so a fault is believed only if it outlasts a paint. */
async function lasting(app: App, zoom: Zoom, mayScroll: boolean): Promise<Measures> {
  const first = await app.page.evaluate(measure, { zoom, mayScroll });
  if (first.faults.length === 0) return first;
  await app.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  return app.page.evaluate(measure, { zoom, mayScroll });
}

function setOpacity(app: App, opacity: string) {
  return app.page.evaluate((to) => void (document.body.style.opacity = to), opacity);
}

/** It starts in the first window, and leaves the page there at 100%. `zooms` must rise. */
export async function faultsAsZoomRises(
  app: App,
  windows: readonly Size[],
  zooms: readonly Zoom[],
  mayScroll: (zoom: Zoom) => boolean = () => false,
): Promise<string[]> {
  const found: string[] = [];
  const before = new Map<Size, Measures['sizes']>();
  // Only the layout is wanted, and painting each size would take most of the time.
  await setOpacity(app, '0');
  // There and back, which spares a change of size at each zoom.
  let order = windows;
  for (const zoom of zooms) {
    await zoomTo(app, zoom, order[0]);
    for (const size of order) {
      await app.resize(...size);
      const { faults, sizes } = await lasting(app, zoom, mayScroll(zoom));
      const shrunk = Object.entries(before.get(size) ?? {})
        .filter(([name, was]) => sizes[name] < was * ROUNDING)
        .slice(0, MOST_NAMED)
        .map(
          ([name, was]) => `${name} shrinks from ${was.toFixed(1)} to ${sizes[name].toFixed(1)}`,
        );
      before.set(size, sizes);
      found.push(
        ...[...faults, ...shrunk].map((fault) => `${size.join('×')} at ${zoom}: ${fault}`),
      );
    }
    order = order.toReversed();
  }
  await app.resize(...windows[0]);
  await zoomTo(app, 1, windows[0]);
  await setOpacity(app, '');
  return [...new Set(found)];
}
