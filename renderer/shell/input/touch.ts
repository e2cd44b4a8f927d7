// Chromium clicks and scrolls only for a lone finger, so with a thumb at rest on the screen the page must.
import type { Presses } from '../../services/input/presses.ts';
import { Taps, type Spot } from '../../services/input/taps.ts';
import { elementAt, scrollAround } from './elements.ts';
import { listenFirst, mayRepeat } from './events.ts';
import { operate } from './operate.ts';

function spotOf({ clientX, clientY }: Touch): Spot {
  return { x: clientX, y: clientY };
}

/** What Chromium would have done. */
function tap(spot: Spot): void {
  const target = elementAt(spot);
  if (!target) return;
  const where = { clientX: spot.x, clientY: spot.y, pointerType: 'touch' };
  const send = (type: string): boolean =>
    target.dispatchEvent(
      new PointerEvent(type, { ...where, bubbles: true, composed: true, cancelable: true }),
    );
  const control = target.closest<HTMLElement>('option, select, input, button, summary');
  send('pointermove');
  if (send('mousedown')) control?.focus({ preventScroll: true, focusVisible: false });
  if (control?.matches('option, select')) operate(control);
  else send('click');
}

/** Touch events, unlike pointer events, still come once a resting thumb has slid into a scroll. */
export function listenToFingers(presses: Presses): void {
  const taps = new Taps(presses);
  listenFirst('touchstart', ({ changedTouches, touches, timeStamp }) => {
    for (const touch of changedTouches)
      taps.land(touch.identifier, spotOf(touch), timeStamp, touches.length);
  });
  listenFirst('touchmove', ({ changedTouches, touches }) => {
    for (const touch of changedTouches) {
      const drag = taps.move(touch.identifier, spotOf(touch), touches.length);
      if (drag) scrollAround(elementAt(drag.from), () => -drag.down);
    }
  });
  listenFirst('touchend', (event) => {
    for (const touch of event.changedTouches) {
      const spot = spotOf(touch);
      const button = elementAt(spot)?.closest('button');
      const lift = taps.lift(touch.identifier, { ...spot, button }, event.timeStamp);
      if (lift === 'bounce' && event.cancelable) event.preventDefault();
      if (lift === 'in-company') tap(spot);
      if (mayRepeat(event)) presses.forget();
    }
  });
}
