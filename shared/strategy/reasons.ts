// Why a choice is a mistake. A reason is given only if it accounts for at least half of what is lost.
import { itemAt, range, sumOf } from '../lists.ts';
import { HIGHEST_ROLL, ROLL_CHANCES, type DiceCount } from '../rules/dice.ts';
import { advantage, scoreToBeat, TOLERANCE } from '../rules/goal.ts';
import type { Choice } from '../rules/record.ts';
import { diceChoices, scoreFor } from '../rules/rules.ts';
import {
  fits,
  has,
  highest,
  listTiles,
  moves,
  NO_TILES,
  without,
  type Tiles,
} from '../rules/tiles.ts';
import {
  chanceToFit,
  nextRoll,
  optionFor,
  rankOptions,
  takesRound,
  valueAfterRoll,
  type NextRoll,
  type Position,
} from './options.ts';
import { partings, type Parting } from './partings.ts';
import { solverFor } from './solver.ts';

const ROLLS_NAMED = 3;

type Rolls = readonly number[];

/** The chance of something on the next roll: after the mistake, and after the best choice. */
export interface Chances {
  readonly chance: number;
  readonly could: number;
}

export type Reason =
  /** The best move is under the score to beat already. */
  | { readonly kind: 'passes-win'; readonly target: number }
  /** These next rolls no longer fit. The winners would have got under the score to beat. */
  | { readonly kind: 'misses-rolls'; readonly rolls: Rolls; readonly count: DiceCount }
  | { readonly kind: 'misses-winners'; readonly rolls: Rolls; readonly target: number }
  /** With other dice to come, the next roll fits, or gets under the score to beat, less often. */
  | ({ readonly kind: 'fits-less' } & Chances)
  | ({ readonly kind: 'wins-less'; readonly target: number } & Chances)
  /** The dice taken cannot make these rolls at all. */
  | { readonly kind: 'out-of-reach'; readonly rolls: Rolls; readonly count: DiceCount }
  /** In digits, what is left makes a larger number. */
  | { readonly kind: 'reads-higher'; readonly score: number; readonly could: number }
  /** It gives up the second die sooner, where one die is compulsory. */
  | { readonly kind: 'forces-one-die' }
  /** It gets stuck later, on rolls that these tiles would have helped to make. */
  | { readonly kind: 'too-many-tiles' | 'spends-tiles'; readonly tiles: Tiles }
  /** It gets stuck later, on rolls too small for this tile. */
  | { readonly kind: 'strands-tile'; readonly tile: number }
  /** It gets stuck later, in one or other of those two ways. */
  | { readonly kind: 'poor-swap'; readonly tile: number }
  | { readonly kind: 'no-one-cause' };

interface Mistake {
  readonly position: Position;
  readonly best: NextRoll;
  readonly made: NextRoll;
  readonly cost: number;
}

function isHalfOf(whole: number, part: number): boolean {
  return part > TOLERANCE && part >= whole / 2 - TOLERANCE;
}

function lossAt(found: readonly Parting[], holds: (parting: Parting) => boolean): number {
  return sumOf(found, (parting) => (holds(parting) ? parting.loss : 0));
}

function winsAtOnce(position: Position, open: Tiles, roll: number): boolean {
  return moves(open, roll).some((move) => takesRound(position, without(open, move)));
}

function chanceToWin(position: Position, { open, count }: NextRoll): number {
  return sumOf(ROLL_CHANCES[count], ({ total, chance }) =>
    winsAtOnce(position, open, total) ? chance : 0,
  );
}

/** What these of the next rolls are worth, over being stuck at once. */
function gainFrom({ rules, goal }: Position, { open, count }: NextRoll, rolls: Rolls): number {
  const solver = solverFor(rules);
  const stuck = solver.finalValue(goal, scoreFor(rules, open));
  return sumOf(ROLL_CHANCES[count], ({ total, chance }) =>
    rolls.includes(total)
      ? chance * advantage(goal, valueAfterRoll(solver, goal, open, total), stuck)
      : 0,
  );
}

/** Different dice cannot be compared roll for roll, so their chances are. */
function byChances({ position, best, made, cost }: Mistake): Reason | undefined {
  const target = scoreToBeat(position.goal);
  const wins = { chance: chanceToWin(position, made), could: chanceToWin(position, best) };
  if (target !== undefined && isHalfOf(cost, wins.could - wins.chance))
    return { kind: 'wins-less', target, ...wins };

  const fitting = ROLL_CHANCES[best.count]
    .map(({ total }) => total)
    .filter((roll) => fits(best.open, roll));
  const chance = chanceToFit(made.open, made.count);
  const could = chanceToFit(best.open, best.count);
  if (isHalfOf(cost, (1 - chance / could) * gainFrom(position, best, fitting)))
    return { kind: 'fits-less', chance, could };

  const rolls = fitting.filter(
    (roll) =>
      !ROLL_CHANCES[made.count].some(({ total }) => total === roll) &&
      gainFrom(position, best, [roll]) > TOLERANCE,
  );
  return position.roll === null && isHalfOf(cost, gainFrom(position, best, rolls))
    ? { kind: 'out-of-reach', rolls, count: made.count }
    : undefined;
}

/** The rolls that only the mistake can make are set against those that it misses. */
function byNextRoll(mistake: Mistake, found: readonly Parting[]): Reason | undefined {
  const { position, best, made, cost } = mistake;
  const next = found.filter(({ isNextRoll }) => isNextRoll);
  const regained = lossAt(next, ({ worseShuts, loss }) => worseShuts !== NO_TILES && loss < 0);
  const explains = (rolls: Rolls): boolean =>
    isHalfOf(cost, regained + lossAt(next, ({ roll }) => roll !== null && rolls.includes(roll)));

  /** The costliest few, and more only if those are not enough. */
  const enoughOf = (rolls: Rolls): Rolls | undefined =>
    range(ROLLS_NAMED, HIGHEST_ROLL)
      .map((count) => rolls.slice(0, count).sort((one, other) => one - other))
      .find(explains);

  const missed = next
    .filter(
      ({ loss, worseShuts, betterShuts }) =>
        loss > TOLERANCE && worseShuts === NO_TILES && betterShuts !== NO_TILES,
    )
    .sort((one, other) => other.loss - one.loss)
    .flatMap(({ roll }) => roll ?? []);
  const winners = enoughOf(missed.filter((roll) => winsAtOnce(position, best.open, roll)));
  const target = scoreToBeat(position.goal);
  if (target !== undefined && winners) return { kind: 'misses-winners', rolls: winners, target };
  const rolls = enoughOf(missed);
  return rolls && { kind: 'misses-rolls', rolls, count: made.count };
}

/** In digits, two boxes that are stuck on the same roll need not score the same. */
function byReading(mistake: Mistake, found: readonly Parting[]): Reason | undefined {
  const { position, best, made, cost } = mistake;
  const [score, could] = [scoreFor(position.rules, made.open), scoreFor(position.rules, best.open)];
  const isBothStuck = ({ roll, betterShuts, worseShuts }: Parting): boolean =>
    roll !== null && betterShuts === NO_TILES && worseShuts === NO_TILES;
  return score > could && isHalfOf(cost, lossAt(found, isBothStuck))
    ? { kind: 'reads-higher', score, could }
    : undefined;
}

/** Far ahead, gains and losses nearly cancel, so a cause must account for half of all the losses. */
function byLaterRolls(mistake: Mistake, found: readonly Parting[]): Reason | undefined {
  const { position, best, made } = mistake;
  const losses = found.filter(({ loss }) => loss > 0);
  const whole = sumOf(losses, ({ loss }) => loss);
  const explains = (holds: (parting: Parting) => boolean): boolean =>
    isHalfOf(whole, lossAt(losses, holds));
  const isStuck = ({ roll, betterShuts, worseShuts }: Parting): boolean =>
    roll !== null && betterShuts !== NO_TILES && worseShuts === NO_TILES;

  const isDownToOneDie = ({ roll, open }: Parting): boolean =>
    roll === null && !diceChoices(position.rules, open).includes(2);
  if (explains(isDownToOneDie)) return { kind: 'forces-one-die' };

  const [spent, kept] = [without(best.open, made.open), without(made.open, best.open)];
  const tile = highest(kept);
  const wantsSpent = (parting: Parting): boolean =>
    isStuck(parting) && without(parting.betterShuts, spent) !== parting.betterShuts;
  const isStranded = (parting: Parting): boolean =>
    tile > highest(spent) &&
    isStuck(parting) &&
    has(parting.open, tile) &&
    (parting.roll ?? tile) < tile;

  if (listTiles(spent).length > listTiles(kept).length && explains(wantsSpent))
    return { kind: 'too-many-tiles', tiles: spent };
  if (explains(isStranded)) return { kind: 'strands-tile', tile };
  if (explains(wantsSpent)) return { kind: 'spends-tiles', tiles: spent };
  return explains((parting) => wantsSpent(parting) || isStranded(parting))
    ? { kind: 'poor-swap', tile }
    : undefined;
}

function causeOf(mistake: Mistake): Reason | undefined {
  const { position, best, made } = mistake;
  if (position.roll === null) return byChances(mistake);
  const target = scoreToBeat(position.goal);
  if (target !== undefined && takesRound(position, best.open))
    return { kind: 'passes-win', target };
  const found = partings(position, best.open, made.open);
  const atOnce = best.count === made.count ? byNextRoll(mistake, found) : byChances(mistake);
  return atOnce ?? byReading(mistake, found) ?? byLaterRolls(mistake, found);
}

/** Undefined if nothing is better than the choice. */
export function reasonAgainst(position: Position, choice: Choice): Reason | undefined {
  const options = rankOptions(position);
  const { cost } = optionFor(options, choice);
  if (cost === 0) return undefined;
  const best = nextRoll(position, itemAt(options, 0).choice);
  const made = nextRoll(position, choice);
  return causeOf({ position, best, made, cost }) ?? { kind: 'no-one-cause' };
}
