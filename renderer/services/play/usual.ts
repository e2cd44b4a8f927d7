// What the app remembers of a game that was set up by hand.
import { companyNow, currentName, type Renames } from '../../../shared/renames.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { MOST_KNOWN_FRIENDS, type Settings } from '../../../shared/settings.ts';
import type { Setup } from '../../../shared/setup.ts';

/** Latest first, each person once, in their latest spelling. */
export function remember(names: readonly string[], known: readonly string[]): string[] {
  const keys = names.map(nameKey);
  return [...names, ...known.filter((name) => !keys.includes(nameKey(name)))].slice(
    0,
    MOST_KNOWN_FRIENDS,
  );
}

export function asUsual({ knownFriends }: Settings, setup: Setup): Partial<Settings> {
  const usual = { lastSetup: setup, knownFriends: remember(setup.friends, knownFriends) };
  return setup.mode === 'friends' ? { ...usual, lastFriends: null } : usual;
}

export function asLastFriends({ knownFriends }: Settings, setup: Setup): Partial<Settings> {
  return { lastFriends: setup, knownFriends: remember(setup.friends, knownFriends) };
}

/** The friends whom set-up offers, by the names that they have now. */
export function renamedFriends(
  { knownFriends, lastSetup, lastFriends }: Settings,
  renames: Renames,
): Partial<Settings> {
  const current = knownFriends.map((name) => currentName(name, renames));
  const renamed = (setup: Setup | null): Setup | null =>
    setup && { ...setup, friends: companyNow(setup.friends, renames) };
  return {
    knownFriends: current.reduceRight<string[]>((known, name) => remember([name], known), []),
    lastSetup: renamed(lastSetup),
    lastFriends: renamed(lastFriends),
  };
}
