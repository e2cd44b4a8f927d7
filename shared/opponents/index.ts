// Looking opponents up. A mood belongs to one of them, so it says both who plays and how.
import type { Choice, OpponentSeat } from '../rules/record.ts';
import type { Position } from '../strategy/options.ts';
import { OPPONENTS } from './list.ts';

export type ListedOpponent = (typeof OPPONENTS)[number];
export type OpponentId = ListedOpponent['id'];
export type Mood = ListedOpponent['moods'][number]['id'];
type SeatedMood = Exclude<ListedOpponent, { duelsOnly: true }>['moods'][number]['id'];

const MOODS = OPPONENTS.flatMap((opponent) =>
  opponent.moods.map((mood) => ({ ...mood, opponent })),
);

/** Those who can take a seat, and the moods that they can take it in. */
export const SEATED_OPPONENTS = OPPONENTS.filter((opponent) => !('duelsOnly' in opponent));
export const EVERY_MOOD: readonly Mood[] = MOODS.filter(({ opponent }) =>
  SEATED_OPPONENTS.includes(opponent),
).map(({ id }) => id);

export function isSeatedMood(mood: Mood): mood is SeatedMood {
  return EVERY_MOOD.includes(mood);
}

function lookUp(mood: Mood): (typeof MOODS)[number] {
  const found = MOODS.find(({ id }) => id === mood);
  if (!found) throw new Error(`No opponent has the mood ${mood}`);
  return found;
}

export function opponentIn(mood: Mood): ListedOpponent {
  return lookUp(mood).opponent;
}

export function opponentSeat(mood: Mood): OpponentSeat {
  return { kind: 'opponent', id: opponentIn(mood).id, mood };
}

export function opponentChooses(mood: Mood, position: Position): Choice {
  return lookUp(mood).choose(position);
}

/** The usual mood goes without saying. */
export function isUsualMood(mood: Mood): boolean {
  return opponentIn(mood).moods[0].id === mood;
}
