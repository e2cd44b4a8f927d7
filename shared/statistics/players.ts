// Who is who in the Friends league.
import type { Opponent } from '../opponents/opponent.ts';
import { nameKey } from '../rules/names.ts';

/** A friend's name as it was typed, or else an `opponentPlayer`. */
export type Player = string;

/** An opponent, in any mood, who sits in with friends. No name begins with a space, so no friend is one. */
export function opponentPlayer({ id }: Pick<Opponent, 'id'>): Player {
  return ` ${id}`;
}

export function isFriend(player: Player): boolean {
  return !player.startsWith(' ');
}

/** What all the spellings of one player have in common. It is stored. */
export function playerKey(player: Player): string {
  return isFriend(player) ? nameKey(player) : player;
}
