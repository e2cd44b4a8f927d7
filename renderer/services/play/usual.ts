// What the app remembers of a game that was set up by hand.
import { companyAgain, type Naming } from '../../../shared/household/company.ts';
import { currentName } from '../../../shared/household/renames.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { MOST_KNOWN_FRIENDS, type Settings } from '../../../shared/settings.ts';
import { friendsOf, withFriends, type Setup } from '../../../shared/setup.ts';

/** Latest first, each person once, in their latest spelling. */
export function remember(names: readonly string[], known: readonly string[]): string[] {
  const keys = names.map(nameKey);
  return [...names, ...known.filter((name) => !keys.includes(nameKey(name)))].slice(
    0,
    MOST_KNOWN_FRIENDS,
  );
}

/** People are offered by the names that they have now, so theirs are not kept. */
function guestsOf({ friends, people }: Setup): string[] {
  return friends.filter((_, index) => !people?.[index]);
}

export function asUsual({ knownFriends }: Settings, setup: Setup): Partial<Settings> {
  const usual = { lastSetup: setup, knownFriends: remember(guestsOf(setup), knownFriends) };
  return setup.mode === 'friends' ? { ...usual, lastFriends: null } : usual;
}

export function asLastFriends({ knownFriends }: Settings, setup: Setup): Partial<Settings> {
  return { lastFriends: setup, knownFriends: remember(guestsOf(setup), knownFriends) };
}

/** The friends whom set-up offers, by the names that they have now. */
export function renamedFriends(
  { knownFriends, lastSetup, lastFriends }: Settings,
  naming: Naming,
): Partial<Settings> {
  const current = knownFriends.map((name) => currentName(name, naming.renames));
  const renamed = (setup: Setup | null): Setup | null =>
    setup && withFriends(setup, companyAgain(friendsOf(setup), naming));
  return {
    knownFriends: current.reduceRight<string[]>((known, name) => remember([name], known), []),
    lastSetup: renamed(lastSetup),
    lastFriends: renamed(lastFriends),
  };
}
