// The page without its DOM: the real services, on a clock and a bridge that the test holds.
import { vi } from 'vitest';
import { makeServices } from '../../../renderer/services/index.ts';
import { LESSONS, type Settings } from '../../../shared/settings.ts';
import { storeBridge } from './bridge.ts';
import { HandClock } from './clock.ts';

export const NO_TIPS = { lessonsLearnt: LESSONS };

/** Starts as the entry file does. Pass an earlier page's bridge to restart on its store. */
export async function openPage(settings: Partial<Settings> = {}, bridge = storeBridge()) {
  const clock = new HandClock();
  const services = makeServices(bridge as never, clock);
  const said: string[] = [];
  const sounded: string[] = [];
  vi.spyOn(services.announcer, 'say').mockImplementation((text) => void said.push(text));
  vi.spyOn(services.sounds, 'play').mockImplementation((sound) => void sounded.push(sound));
  await bridge.saveSettings(settings);
  await Promise.all([
    services.longWork.follow(),
    services.household.load(),
    services.preferences.load(),
    services.games.refresh(),
  ]);
  await services.launcher.reopen();
  return { ...services, bridge, clock, said, sounded };
}

export type Page = Awaited<ReturnType<typeof openPage>>;
