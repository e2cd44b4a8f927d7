import type { Locator } from '@playwright/test';
import type { App } from './app.ts';

export async function touchScreen(app: App) {
  const session = await app.page.context().newCDPSession(app.page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints, timestamp?: number) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  let resting = [];
  return {
    /** The thumb comes down, and slides as thumbs do. */
    async rest(x: number, y: number) {
      await send('touchStart', [{ id: 0, x, y }]);
      await send('touchMove', (resting = [{ id: 0, x, y: y + 30 }]));
    },
    async lift() {
      await send('touchEnd', resting.splice(0));
    },
    async drag(x: number, from: number, to: number) {
      await send('touchStart', [...resting, { id: 1, x, y: from }]);
      for (const share of [0.2, 0.4, 0.6, 0.8, 1])
        await send('touchMove', [...resting, { id: 1, x, y: from + (to - from) * share }]);
      await send('touchEnd', [{ id: 1, x, y: to }]);
    },
    /** `at` is a share of the way across it. The taps are stamped, so load does not come into it. */
    async tap(target: Locator, { times = 1, at = 0.5 } = {}) {
      const { x, y, width, height } = await target.evaluate((element) => {
        element.scrollIntoView({ block: 'nearest' });
        return element.getBoundingClientRect().toJSON();
      });
      const finger = { id: 1, x: x + width * at, y: y + height / 2 };
      const start = Date.now() / 1000;
      for (let count = 0; count < times; count++) {
        await send('touchStart', [...resting, finger], start + count / 10);
        await send('touchEnd', [finger], start + count / 10);
      }
    },
  };
}
