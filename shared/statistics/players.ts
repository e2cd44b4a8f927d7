// Who is who in the Friends league.
import type { Opponent } from '../opponents/opponent.ts';
import { nameKey } from '../rules/names.ts';

/** A friend's name as it was typed, a person's name, an `opponentPlayer` or a `namesakePlayer`. */
export type Player = string;

/** An opponent, in any mood, who sits in with friends. No name begins with a space, so no friend is one. */
export function opponentPlayer({ id }: Pick<Opponent, 'id'>): Player {
  return ` ${id}`;
}

const NAMESAKE = ' friend ';

/** A friend who has the name of a person of the household, and is known not to be them. */
export function namesakePlayer(name: string): Player {
  return NAMESAKE + name;
}

/** The name of a `namesakePlayer`. */
export function namesakeIn(player: Player): string | undefined {
  return player.startsWith(NAMESAKE) ? player.slice(NAMESAKE.length) : undefined;
}

export function isFriend(player: Player): boolean {
  return !player.startsWith(' ');
}

/** What all the spellings of one player have in common. It is stored. */
export function playerKey(player: Player): string {
  const namesake = namesakeIn(player);
  if (namesake !== undefined) return namesakePlayer(nameKey(namesake));
  return isFriend(player) ? nameKey(player) : player;
}
