// Plays two boxes perfectly through the same dice, to find where one does better than the other.
import { range, sumOf } from '../lists.ts';
import { HIGHEST_ROLL, ROLL_CHANCES, type DiceCount } from '../rules/dice.ts';
import { advantage, goalKey } from '../rules/goal.ts';
import { diceChoices, rulesKey, scoreFor } from '../rules/rules.ts';
import { fits, MOST_TILES, NO_TILES, without, type Tiles } from '../rules/tiles.ts';
import { bestChoice, bestDiceCount, type Position } from './options.ts';
import { solverFor } from './solver.ts';

type Aim = Pick<Position, 'rules' | 'goal'>;

/** The moment when two boxes stop going alike: either is stuck, or they take different dice. */
export interface Parting {
  readonly isNextRoll: boolean;
  /** Null for what the better box gains by taking different dice. */
  readonly roll: number | null;
  /** What the worse box has open, and what each box shuts with this roll. */
  readonly open: Tiles;
  readonly betterShuts: Tiles;
  readonly worseShuts: Tiles;
  /** What the worse box loses here, times the chance of getting here. They add up to the whole gap. */
  readonly loss: number;
}

interface Play {
  readonly count: DiceCount;
  /** By the roll. */
  readonly shuts: readonly Tiles[];
}

/** Many paths cross the same board, and one mistake is explained after another. */
let latest = { key: '', plays: new Map<Tiles, Play>() };

function perfectPlay({ rules, goal }: Aim): (open: Tiles) => Play {
  const key = `${rulesKey(rules)}/${goalKey(goal)}`;
  if (latest.key !== key) latest = { key, plays: new Map() };
  const { plays } = latest;
  return (open) => {
    const known = plays.get(open);
    if (known) return known;
    const shuts = range(0, HIGHEST_ROLL).map((roll) => {
      const move = fits(open, roll) ? bestChoice({ rules, goal, open, roll }) : undefined;
      return move?.kind === 'tiles' ? move.tiles : NO_TILES;
    });
    const play = { count: bestDiceCount({ rules, goal, open }), shuts };
    plays.set(open, play);
    return play;
  };
}

/** Two boxes, and the chance of coming to them. */
type Pair = [better: Tiles, worse: Tiles, chance: number];

export function partings(aim: Aim, better: Tiles, worse: Tiles): Parting[] {
  const { rules, goal } = aim;
  const solver = solverFor(rules);
  const playOn = perfectPlay(aim);
  const valueAfter = (open: Tiles, shut: Tiles): number =>
    shut === NO_TILES
      ? solver.finalValue(goal, scoreFor(rules, open))
      : solver.value(goal, without(open, shut));
  const found: Parting[] = [];

  let pairs: Pair[] = [[better, worse, 1]];
  for (let isNextRoll = true; pairs.length > 0; isNextRoll = false) {
    const next = new Map<number, Pair>();
    for (const [ahead, open, here] of pairs) {
      const [ours, theirs] = [playOn(ahead), playOn(open)];
      const rolls = ROLL_CHANCES[theirs.count];
      // Where it may, the better box follows the other's dice, and what that costs it is set apart.
      const canFollow = diceChoices(rules, ahead).includes(theirs.count);
      if (ours.count !== theirs.count) {
        const rest = canFollow
          ? sumOf(
              rolls,
              ({ total, chance }) => chance * valueAfter(ahead, ours.shuts[total] ?? NO_TILES),
            )
          : solver.value(goal, open);
        const loss = here * advantage(goal, solver.value(goal, ahead), rest);
        found.push({
          isNextRoll,
          roll: null,
          open,
          betterShuts: NO_TILES,
          worseShuts: NO_TILES,
          loss,
        });
      }
      for (const { total: roll, chance } of canFollow ? rolls : []) {
        const betterShuts = ours.shuts[roll] ?? NO_TILES;
        const worseShuts = theirs.shuts[roll] ?? NO_TILES;
        if (betterShuts === NO_TILES || worseShuts === NO_TILES) {
          const gap = advantage(goal, valueAfter(ahead, betterShuts), valueAfter(open, worseShuts));
          const loss = here * chance * gap;
          if (loss !== 0) found.push({ isNextRoll, roll, open, betterShuts, worseShuts, loss });
          continue;
        }
        const [one, other] = [without(ahead, betterShuts), without(open, worseShuts)];
        const key = (one << MOST_TILES) | other;
        if (one !== other) next.set(key, [one, other, (next.get(key)?.[2] ?? 0) + here * chance]);
      }
    }
    pairs = [...next.values()];
  }
  return found;
}
