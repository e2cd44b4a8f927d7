// All that Marge speaks of. "My" is hers and "your" is the player's. The lines are in the catalogue.
import { ASIDES, MATCH_ENDS, NEWS, REVIEWS } from './afterwards.ts';
import { CHALLENGES, COMPANY, HOUSE_RULES, SOLO } from './by-game.ts';
import { HAND_ENDS, ROLLS, ROUND_ENDS, TURNS } from './in-play.ts';
import { CALENDAR, GREETINGS, HABITS_BROKEN, HELLOS, HOURS, RIVALRY } from './on-arrival.ts';
import type { LineFacts, Manner } from './pool.ts';

const EVERY_TOPIC = {
  ...GREETINGS,
  ...HELLOS,
  ...RIVALRY,
  ...HOURS,
  ...CALENDAR,
  ...HABITS_BROKEN,
  ...TURNS,
  ...ROLLS,
  ...HAND_ENDS,
  ...ROUND_ENDS,
  ...MATCH_ENDS,
  ...SOLO,
  ...CHALLENGES,
  ...COMPANY,
  ...HOUSE_RULES,
  ...NEWS,
  ...ASIDES,
  ...REVIEWS,
};

export type Topic = keyof typeof EVERY_TOPIC;
export const MANNERS: Readonly<Record<Topic, Manner>> = EVERY_TOPIC;

/** A topic that is true just now, with the figures that its lines may quote. */
export interface Subject extends LineFacts {
  readonly topic: Topic;
}
