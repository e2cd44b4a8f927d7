// Everything Marge can say, by topic. "My" is hers and "your" is the player's.
import { ASIDES } from './asides.ts';
import { HELLOS } from './by-name.ts';
import { CALENDAR } from './days.ts';
import { CHALLENGES } from './challenges.ts';
import { COMPANY } from './company.ts';
import { GREETINGS } from './greetings.ts';
import { HABITS_BROKEN } from './habits.ts';
import { HAND_ENDS } from './hands.ts';
import { HOURS } from './hours.ts';
import { HOUSE_RULES } from './house-rules.ts';
import { MATCH_ENDS } from './matches.ts';
import { NEWS } from './news.ts';
import type { Line, LineFacts, Pool } from './pool.ts';
import { REVIEWS } from './reviews.ts';
import { RIVALRY } from './rivalry.ts';
import { ROLLS } from './rolls.ts';
import { ROUND_ENDS } from './rounds.ts';
import { SOLO } from './solo.ts';
import { TURNS } from './turns.ts';

const EVERY_POOL = {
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

export type Topic = keyof typeof EVERY_POOL;
export const POOLS: Readonly<Record<Topic, Pool>> = EVERY_POOL;
export type LinesByTopic = Readonly<Partial<Record<Topic, readonly Line[]>>>;

/** A topic that is true just now, with the figures that its lines may quote. */
export interface Subject extends LineFacts {
  readonly topic: Topic;
}
