import type { ReactiveControllerHost } from 'lit';
import type { Services } from '../../services/index.ts';
import { NewDay } from '../../services/new-day.ts';
import { whileConnected } from './lifetime.ts';

/** No system tells a page that its clock was set, but somebody who sets it comes back by these. */
const RETURNS = ['focus', 'pointerover', 'keydown'] as const;

/** Reads the overview again on each new day, for as long as the host is in the page. */
export function followDay(host: ReactiveControllerHost, services: () => Services): void {
  whileConnected(host, () => {
    const { bridge, clock, games } = services();
    const newDay = new NewDay(clock, () => void games.refresh());
    const look = (): void => newDay.look();
    const stopWaking = bridge.onWake(look);
    for (const type of RETURNS) window.addEventListener(type, look);
    return () => {
      newDay.stop();
      stopWaking();
      for (const type of RETURNS) window.removeEventListener(type, look);
    };
  });
}
