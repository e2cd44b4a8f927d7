// The one reason that a hint gives: what its choice makes sure of, or what is wrong with its rival.
import { itemAt } from '../lists.ts';
import { scoreToBeat } from '../rules/goal.ts';
import type { Choice } from '../rules/record.ts';
import { scoreFor } from '../rules/rules.ts';
import { NO_TILES } from '../rules/tiles.ts';
import {
  nextRoll,
  optionFor,
  rankOptions,
  takesRound,
  type Option,
  type Position,
} from './options.ts';
import { reasonAgainst, type Reason } from './reasons.ts';
import { byRuleOfThumb } from './rules-of-thumb.ts';

export type Certainty =
  | { readonly kind: 'shuts-box' }
  | { readonly kind: 'safe'; readonly score: number; readonly target: number };

export type Grounds =
  | Certainty
  | { readonly kind: 'only-choice' | 'all-alike' }
  | { readonly kind: 'rival'; readonly rival: Choice; readonly reason: Reason };

/** Why a choice leaves nothing to play for, if it does. */
export function certaintyOf(position: Position, choice: Choice): Certainty | undefined {
  const { open } = nextRoll(position, choice);
  if (open === NO_TILES) return { kind: 'shuts-box' };
  const target = scoreToBeat(position.goal);
  return target !== undefined && takesRound(position, open)
    ? { kind: 'safe', score: scoreFor(position.rules, open), target }
    : undefined;
}

/** The mistake that is likeliest to be made: the one `tried`, the rule of thumb's, or the least. */
export function temptingMistake(position: Position, tried?: Choice): Option | undefined {
  const options = rankOptions(position);
  const likely = [tried, byRuleOfThumb(position)].flatMap((choice) =>
    choice ? optionFor(options, choice) : [],
  );
  return [...likely, ...options].find(({ cost }) => cost > 0);
}

export function groundsFor(position: Position, tried?: Choice): Grounds {
  const options = rankOptions(position);
  const certainty = certaintyOf(position, itemAt(options, 0).choice);
  if (certainty) return certainty;
  const rival = temptingMistake(position, tried)?.choice;
  const reason = rival && reasonAgainst(position, rival);
  if (rival && reason) return { kind: 'rival', rival, reason };
  return { kind: options.length === 1 ? 'only-choice' : 'all-alike' };
}
