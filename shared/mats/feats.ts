// What one game did towards the beer mats. These are stored, so a change here is a new `WAY_OF_COUNTING`.
import { dayOf, type Day } from '../calendar.ts';
import type { Outcome } from '../formats/format.ts';
import { refereeOf } from '../formats/index.ts';
import { itemAt, range, sumOf } from '../lists.ts';
import { MARGES_MOODS, margesMatchMood } from '../opponents/marge.ts';
import { dayOfCode } from '../rules/box-code.ts';
import { currentHand, standingOf, wasHelped, type Game } from '../rules/game.ts';
import { unitOf } from '../rules/goal.ts';
import { codeOf, hasOwner, isDailyBox, lastPlayed, OWNER_SEAT } from '../rules/record.ts';
import { CLASSIC, isLittle, sameRules } from '../rules/rules.ts';
import { scoresOf } from '../rules/scores.ts';
import { MOST_TILES } from '../rules/tiles.ts';
import { hasAverages } from '../statistics/scores.ts';
import { accuracyOf, type HandAnalysis } from '../strategy/analysis.ts';
import { isCostly } from '../strategy/grades.ts';

/** Feats that are read in order of time. Each has a number: how many, unless it says otherwise. */
interface Counts {
  games: number;
  friends: number;
  real: number;
  house: number;
  daily: number;
  /** The day of a daily box that was not played late. */
  prompt: Day;
  boxes: number;
  /** For a match against Sharp Marge: 1 for a fair win, and 0 for any other end. */
  run: number;
  sharp: number;
  clear: number;
  perfect: number;
}

/** Feats that are read in order of their number, so that the best is found at once. */
interface Measures {
  day: Day;
  /** The place in `MARGES_MOODS` of the mood that was beaten. */
  mood: number;
  /** The lowest score of a round, on any box and on the longest. */
  low: number;
  twelve: number;
  /** Shut boxes, if there were any. */
  shut: number;
  /** Rounds taken: in all, before Marge took one, and from two down. */
  taken: number;
  sweep: number;
  back: number;
  /** The score in the round that won a match. */
  clinch: number;
  /** Choices that were not the best: in any game, and in a lost match. */
  slips: number;
  unlucky: number;
  /** Of a classic Solo game: its total, and its rounds in single figures. */
  total: number;
  steady: number;
}

export type CountedFeat = keyof Counts;
export type MeasuredFeat = keyof Measures;

type Some<Feats> = { readonly [Feat in keyof Feats]?: Feats[Feat] | undefined };

export interface Feats {
  readonly counts: Some<Counts>;
  readonly measures: Some<Measures>;
}

/** With fewer choices than this, a game was no test of anyone. */
const FEWEST_CHOICES = 10;
const DOUBLE_FIGURES = 10;
const NO_FEATS: Feats = { counts: {}, measures: {} };

const once = (happened: boolean): 1 | undefined => (happened ? 1 : undefined);
const ifAny = (count: number): number | undefined => (count > 0 ? count : undefined);

/** Only dice that nobody could know beforehand, played without help, cannot be rehearsed. */
export function isFair(game: Game): boolean {
  return game.header.dice.kind === 'random' && hasOwner(game.header) && !wasHelped(game);
}

function hasWon(game: Game): boolean {
  return game.status === 'finished' && standingOf(game, OWNER_SEAT).place === 1;
}

function ownScores({ hands }: Game): number[] {
  return scoresOf(hands, OWNER_SEAT);
}

function boxesIn(scores: readonly number[]): number | undefined {
  return ifAny(scores.filter((score) => score === 0).length);
}

function roundsTaken(outcomes: readonly Outcome[]): number {
  return outcomes.filter((outcome) => outcome === 'won').length;
}

/** Mats measure scores as sums. Of digits, only a shut box means the same. */
function asMeasure({ header }: Game, score: number): number | undefined {
  return score === 0 || hasAverages(header.rules) ? score : undefined;
}

/** Turning up cannot be rehearsed, so any dice and any help will do. */
function attendance({ header, actions, status }: Game): Feats {
  if (status !== 'finished') return NO_FEATS;
  const prompt = header.dice.kind === 'daily' ? dayOfCode(codeOf(header)) : null;
  return {
    counts: {
      games: 1,
      friends: once(!hasOwner(header)),
      real: once(header.dice.kind === 'own'),
      house: once(!sameRules(header.rules, CLASSIC)),
      daily: once(isDailyBox(header)),
      prompt: prompt ?? undefined,
    },
    measures: { day: dayOf(lastPlayed({ actions })) },
  };
}

/** A match that is given up or helped along ends a run, or either would dodge a defeat. */
function run(game: Game): Feats {
  if (margesMatchMood(game.header) !== 'sharp' || game.header.dice.kind !== 'random')
    return NO_FEATS;
  return { counts: { run: Number(isFair(game) && hasWon(game)) }, measures: {} };
}

/**
 * The lid counts every box of the owner's, and Marge every win, so their mats take any dice and any
 * help. A round stands even if its game is given up afterwards. The little box shuts twice as
 * often, so it gives a first box and a first win, and adds to no count.
 */
function toasts(game: Game): Feats {
  const scores = ownScores(game);
  if (!hasOwner(game.header) || scores.length === 0) return NO_FEATS;
  const isMatch = game.status === 'finished' && margesMatchMood(game.header) !== undefined;
  return {
    counts: { boxes: isLittle(game.header.rules) ? undefined : boxesIn(scores) },
    measures: {
      low: asMeasure(game, Math.min(...scores)),
      taken: isMatch ? ifAny(roundsTaken(decidedRounds(game))) : undefined,
    },
  };
}

function rounds(game: Game): Feats {
  const scores = ownScores(game);
  if (scores.length === 0) return NO_FEATS;
  const isLongest = game.header.rules.tiles === MOST_TILES;
  const twelve = isLongest ? asMeasure(game, Math.min(...scores)) : undefined;
  return { counts: {}, measures: { twelve, shut: boxesIn(scores) } };
}

function solo(game: Game): Feats {
  if (game.header.seats.length > 1 || !sameRules(game.header.rules, CLASSIC)) return NO_FEATS;
  const scores = ownScores(game);
  const total = sumOf(scores, (score) => score);
  const steady = ifAny(scores.filter((score) => score < DOUBLE_FIGURES).length);
  return { counts: {}, measures: { total, steady } };
}

/** How the rounds that were not tied went for the owner. */
function decidedRounds(game: Game): Outcome[] {
  const referee = refereeOf(game.header);
  return range(1, currentHand(game).round)
    .flatMap((round) => referee.outcomeOf(game.hands, round, OWNER_SEAT) ?? [])
    .filter((outcome) => outcome !== 'tied');
}

function match(game: Game): Feats {
  const mood = margesMatchMood(game.header);
  if (!mood) return NO_FEATS;
  const outcomes = decidedRounds(game);
  const taken = roundsTaken(outcomes);
  const isWin = hasWon(game);
  return {
    counts: { sharp: once(isWin && mood === 'sharp') },
    measures: {
      sweep: ifAny(outcomes.includes('lost') ? outcomes.indexOf('lost') : taken),
      back: outcomes.indexOf('won') === 2 ? taken : undefined,
      mood: isWin ? MARGES_MOODS.indexOf(mood) : undefined,
      clinch: isWin ? asMeasure(game, itemAt(ownScores(game), -1)) : undefined,
    },
  };
}

function judgement(game: Game, analyses: readonly HandAnalysis[]): Feats {
  const own = analyses.filter(({ hand }) => hand.seat === OWNER_SEAT);
  const { graded, best } = accuracyOf(own.flatMap(({ turns }) => turns));
  if (graded < FEWEST_CHOICES) return NO_FEATS;
  const slips = graded - best;
  const madeMistake = own.some(({ decisions, goal }) =>
    decisions.some(({ made }) => isCostly(made.cost, unitOf(goal))),
  );
  return {
    counts: { clear: once(!madeMistake), perfect: once(slips === 0) },
    measures: { slips, unlucky: hasWon(game) ? undefined : slips },
  };
}

/** A game has none until it has ended. `analyses` are those of its finished hands. */
export function featsOf(game: Game, analyses: readonly HandAnalysis[]): Feats {
  if (game.status === 'open') return NO_FEATS;
  const isFullSize = !isLittle(game.header.rules);
  const parts = [attendance(game), toasts(game), isFullSize ? run(game) : NO_FEATS];
  if (isFullSize && isFair(game)) {
    parts.push(rounds(game));
    if (game.status === 'finished') parts.push(solo(game), match(game), judgement(game, analyses));
  }
  return parts.reduce(
    (all, { counts, measures }) => ({
      counts: Object.assign(all.counts, counts),
      measures: Object.assign(all.measures, measures),
    }),
    { counts: {}, measures: {} },
  );
}
