// How long a remark stays up: long enough to read, and never past the moment that it stops being true.
import { dayOf, type Moment } from '../../../shared/calendar.ts';
import { itemAt } from '../../../shared/lists.ts';
import { goalOf, takeBacksIn, type Game } from '../../../shared/rules/game.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { scoreFor } from '../../../shared/rules/rules.ts';
import { hourTopic } from './date-topics.ts';
import { movesOf } from './scenes.ts';

export interface TableAt {
  readonly game: Game;
  /** The index of the hand on the table. */
  readonly index: number;
}

/** Whether what she said of the table as it was then still stands. */
export function stillStands(then: TableAt, { game, index }: TableAt, isThrowing: boolean): boolean {
  if (index !== then.index || takeBacksIn(game) !== takeBacksIn(then.game)) return false;
  const movesSince = movesOf(game).length - movesOf(then.game).length;
  if (movesSince === 0) return true;

  const hand = itemAt(game.hands, index);
  if (movesSince > 1 || isOver(hand)) return false;
  // She spoke of tiles, and a roll leaves them as they are.
  if (hand.phase === 'to-shut') return true;
  // She spoke of dice, which lie there until they are picked up, or of a score still to be reached.
  const target = scoreToBeat(goalOf(game, hand)) ?? -1;
  const isShort = ({ hands }: Game): boolean =>
    scoreFor(game.header.rules, itemAt(hands, index).open) > target;
  const hasReachedTarget = isShort(then.game) && !isShort(game);
  return !isThrowing && !hasReachedTarget;
}

/** A greeting may speak of the day or the hour, so it does not outlast either. */
export function isStillTimely(then: Moment, now: Moment): boolean {
  return dayOf(then) === dayOf(now) && hourTopic(then) === hourTopic(now);
}
