// How a person's own sums have gone. docs/reference/statistics.md defines each figure.
import { dayOf, type Day } from '../calendar.ts';
import { sumOf } from '../lists.ts';
import type { Attempt } from '../rules/answers.ts';
import type { Dice, Face } from '../rules/dice.ts';
import { seatOf, type Game } from '../rules/game.ts';
import type { Turn } from '../rules/hand.ts';
import type { Rules } from '../rules/rules.ts';
import { listTiles, NO_TILES } from '../rules/tiles.ts';

/**
 * Making a roll, lower die first; seeing that a roll cannot be made; or adding up so many tiles.
 * It is stored.
 */
export type SumId = `${Face}` | `${Face}+${Face}` | 'stuck' | `score-${2 | 3 | 4}`;

export interface SumTally {
  readonly firstGo: number;
  readonly secondGo: number;
  readonly countedOut: number;
}

export interface Sums {
  readonly bySum: readonly (SumTally & { readonly sum: SumId })[];
  /** In order. */
  readonly days: readonly (SumTally & { readonly day: Day })[];
}

interface SumDone {
  readonly sum: SumId;
  readonly day: Day;
  readonly how: keyof SumTally;
}

/** Nothing, for a question that is still open or was withdrawn. */
function howItWent(attempt: Attempt, isRight: boolean): keyof SumTally | undefined {
  if (attempt.isCountedOut) return 'countedOut';
  if (!isRight) return undefined;
  return attempt.wrong.length === 0 ? 'firstGo' : 'secondGo';
}

function rollId([first, second]: Dice): SumId {
  if (second === undefined) return `${first}`;
  return first < second ? `${first}+${second}` : `${second}+${first}`;
}

/** One tile is no sum, and digits are only read. */
function scoreId({ scoring }: Rules, { open }: Turn): SumId | undefined {
  const count = listTiles(open).length;
  if (scoring !== 'sum' || count < 2) return undefined;
  return count === 2 || count === 3 ? `score-${count}` : 'score-4';
}

function sumsOfTurn(rules: Rules, turn: Turn, endsHand: boolean): SumDone[] {
  const { sums, dice, shut } = turn;
  if (!sums) return [];
  const done = (sum: SumId | undefined, how: keyof SumTally | undefined): SumDone[] =>
    sum && how ? [{ sum, how, day: dayOf(sums.asked) }] : [];
  const { roll, score, isWithdrawn } = sums;
  const isRight = roll.isRight || (shut !== NO_TILES && !isWithdrawn);
  return [
    ...done(endsHand && shut === NO_TILES ? 'stuck' : rollId(dice), howItWent(roll, isRight)),
    ...(score ? done(scoreId(rules, turn), howItWent(score, score.isRight)) : []),
  ];
}

/** The owner's. A roll that was taken back has taken its sums with it. */
export function sumsDoneIn({ header, hands }: Game): SumDone[] {
  return hands
    .filter((hand) => seatOf(header, hand).kind === 'owner')
    .flatMap(({ phase, turns }) =>
      turns.flatMap((turn) => sumsOfTurn(header.rules, turn, phase === 'over')),
    );
}

export function timesAsked({ firstGo, secondGo, countedOut }: SumTally): number {
  return firstGo + secondGo + countedOut;
}

export function firstGoShare(tally: SumTally): number {
  return tally.firstGo / timesAsked(tally);
}

export function addTallies(tallies: readonly SumTally[]): SumTally {
  return {
    firstGo: sumOf(tallies, ({ firstGo }) => firstGo),
    secondGo: sumOf(tallies, ({ secondGo }) => secondGo),
    countedOut: sumOf(tallies, ({ countedOut }) => countedOut),
  };
}

/** One slip or one lucky guess says nothing of a sum. */
const FEWEST_TO_JUDGE = 3;
const EASY = 0.8;
const HARD = 0.6;

export type Ease = 'easy' | 'coming' | 'hard' | 'too-few';

export function easeOf(tally: SumTally): Ease {
  if (timesAsked(tally) < FEWEST_TO_JUDGE) return 'too-few';
  const share = firstGoShare(tally);
  if (share >= EASY) return 'easy';
  return share < HARD ? 'hard' : 'coming';
}

const FEWEST_TO_COMPARE = 20;

/** Of all the sums together, which takes more of them to say. */
export function overallEase(all: SumTally): Ease {
  return timesAsked(all) < FEWEST_TO_COMPARE / 2 ? 'too-few' : easeOf(all);
}

export interface SumsTrend {
  readonly kind: 'better' | 'worse' | 'steady';
  readonly earlier: number;
  readonly later: number;
}

/** The later days against the earlier, split as evenly as days allow. A change is two standard errors. */
export function trendOf(days: Sums['days']): SumsTrend | undefined {
  const all = addTallies(days);
  let [before, split, gap] = [0, 0, Infinity];
  days.forEach((day, index) => {
    const uneven = Math.abs(timesAsked(all) - 2 * before);
    if (uneven < gap) [split, gap] = [index, uneven];
    before += timesAsked(day);
  });
  const [first, second] = [addTallies(days.slice(0, split)), addTallies(days.slice(split))];
  if (Math.min(timesAsked(first), timesAsked(second)) < FEWEST_TO_COMPARE) return undefined;
  const [earlier, later, share] = [firstGoShare(first), firstGoShare(second), firstGoShare(all)];
  const error = Math.sqrt(share * (1 - share) * (1 / timesAsked(first) + 1 / timesAsked(second)));
  if (Math.abs(later - earlier) <= 2 * error) return { kind: 'steady', earlier, later };
  return { kind: later > earlier ? 'better' : 'worse', earlier, later };
}
