// What an opponent in the Cup has to say, and in which words.
import type { Lapse } from '../../../shared/cup/lapses.ts';
import { isSuccess, resultOfDuel, type Duel } from '../../../shared/duels/duel.ts';
import type { Hearings } from '../../../shared/heard.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';
import { scoresOf } from '../../../shared/rules/scores.ts';
import type { TieTopic } from '../../words/cup/voices.ts';
import type { Line } from '../../words/marge/remarks/pool.ts';
import { Freshness } from '../marge/freshness.ts';

/** A line about a round rests for this many others, which is about ten ties, or is left unsaid. */
export const ROUND_LINE_REST = 60;

/** Of the round that the player has just finished. */
export function roundTopic({ rivals }: Duel, { hands }: Game, lapse: Lapse | undefined): TieTopic {
  const scores = scoresOf(hands, OWNER_SEAT);
  const own = itemAt(scores, -1);
  const theirs = itemAt(itemAt(rivals, 0).scores ?? [], scores.length - 1);
  if (own === 0) return theirs === 0 ? 'both-shut' : 'you-shut';
  if (theirs === 0) return 'they-shut';
  if (lapse && lapse.cost !== 0) return lapse.cost > 0 ? 'flaw-cost' : 'flaw-paid';
  if (own === theirs) return 'level';
  return own < theirs ? 'you-lower' : 'they-lower';
}

/** Nothing is true of a tie that was not lost, and yet does not count. */
export function endingTopic(duel: Duel, game: Game): TieTopic | undefined {
  const { total, theirs } = resultOfDuel(duel, game);
  if (total > theirs) return 'winning';
  if (!isSuccess(duel, game)) return undefined;
  return total < theirs ? 'beaten' : 'drawn';
}

/** The line that has rested longest, if it has rested enough. */
export function freshLine(
  lines: readonly Line[],
  hearings: Hearings,
  rest: number,
  draw: number,
): Line | undefined {
  const freshness = new Freshness(hearings);
  const line = freshness.freshest(lines, draw);
  return freshness.restOf(line) >= rest ? line : undefined;
}
