import type { Services } from '../../services/index.ts';
import { listenForBack } from './back.ts';
import { listenToGamepads } from './gamepad.ts';
import { ignoreKeyBounces, ignoreMouseBounces } from './single-press.ts';
import { listenToFingers } from './touch.ts';

/** What the keys, the mouse, fingers and a gamepad do on every screen. */
export function listenToHands(services: Services): void {
  ignoreKeyBounces(services.presses);
  ignoreMouseBounces(services.presses);
  listenToFingers(services.presses);
  listenToGamepads(services);
  listenForBack(services);
}
