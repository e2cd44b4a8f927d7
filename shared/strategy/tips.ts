// The facts behind the tips in How to play, for any rules.
import { itemAt } from '../lists.ts';
import { ROLL_CHANCES } from '../rules/dice.ts';
import { LEAD, reply, SCORE, type Goal } from '../rules/goal.ts';
import type { Choice } from '../rules/record.ts';
import { changeOneDie, oneDieOf } from '../rules/rule-changes.ts';
import { allowsOneDie, diceChoices, fullBox, isLittle, type Rules } from '../rules/rules.ts';
import { everyBoard, NO_TILES, sum, tiles, without, type Tiles } from '../rules/tiles.ts';
import type { Steps } from '../steps.ts';
import {
  bestChoice,
  optionFor,
  optionsDiffer,
  rankOptions,
  type Option,
  type Position,
} from './options.ts';
import { byRuleOfThumb } from './rules-of-thumb.ts';
import { solveMatchInSteps, solverFor } from './solver.ts';

/** A position where a tempting choice is not the best. */
export interface Trap {
  readonly position: Position;
  readonly tempting: Option;
  readonly best: Option;
}

export interface OneDieFacts {
  /** The boards that one die may or must be rolled on. */
  readonly allowed: number;
  /** Given the choice, those on which one die is better than two, and the fullest of them. */
  readonly better: number;
  readonly mostOpen: number;
}

export interface TipFacts {
  /** A low average; or, since digits are never added up, the round when leading one rival. */
  readonly goal: Goal;
  /** Among positions where the choice of tiles matters, how often the highest tile is right. */
  readonly bigFirstShare: number;
  /** A box that never sees two dice has no trap of any kind. */
  readonly bigFirstTrap: Trap | undefined;
  /** The value of spending a first roll on its own tile, and on three small ones. */
  readonly smallTiles: {
    readonly roll: number;
    readonly small: Tiles;
    readonly kept: number;
    readonly spent: number;
  };
  readonly oneDie: OneDieFacts;
  /** The move that would be right if the one die were not compulsory, should that ever be wrong. */
  readonly compulsoryTrap: Trap | undefined;
  /** By the sum, the move for a low average against a score to beat. In digits, the sum's move. */
  readonly matchTrap: Trap | undefined;
}

function trap(position: Position, tempting: Option['choice']): Trap {
  const options = rankOptions(position);
  return {
    position,
    tempting: optionFor(options, tempting),
    best: optionFor(options, bestChoice(position)),
  };
}

/** How often a habit is right where the choice of tiles matters, and where it costs most. */
function* judge(
  rules: Rules,
  goal: Goal,
  habit: (position: Position) => Choice,
): Steps<{ share: number; worst: Trap | undefined }> {
  let [mattered, right] = [0, 0];
  let worst: Trap | undefined;
  for (const open of everyBoard(rules.tiles)) {
    yield;
    const mostDice = itemAt(diceChoices(rules, open), -1);
    for (const { total: roll } of ROLL_CHANCES[mostDice]) {
      const position = { rules, goal, open, roll };
      const options = rankOptions(position);
      if (!optionsDiffer(options)) continue;
      const { choice, cost } = optionFor(options, habit(position));
      mattered++;
      if (cost === 0) right++;
      // A trap is pictured with two dice.
      else if (mostDice === 2 && cost > (worst?.tempting.cost ?? 0)) worst = trap(position, choice);
    }
  }
  return { share: right / mattered, worst };
}

function* solve(rules: Rules, goal: Goal): Steps<void> {
  if (goal === LEAD) yield* solveMatchInSteps(rules);
  yield;
  solverFor(rules).openingValue(SCORE);
}

/** Where playing perfectly for other rules costs most. */
function* trapOfHabit(rules: Rules, goal: Goal, learnt: Rules): Steps<Trap | undefined> {
  yield* solve(learnt, goal);
  return (yield* judge(rules, goal, (position) => bestChoice({ ...position, rules: learnt })))
    .worst;
}

function oneDieFacts(rules: Rules, goal: Goal): OneDieFacts {
  const allowed = everyBoard(rules.tiles).filter(
    (open) => open !== NO_TILES && allowsOneDie(rules, open),
  );
  const better = allowed.filter(
    (open) =>
      optionFor(rankOptions({ rules, goal, open, roll: null }), { kind: 'dice', count: 2 }).cost >
      0,
  );
  return {
    allowed: allowed.length,
    better: better.length,
    mostOpen: Math.max(0, ...better.map(sum)),
  };
}

/** The first small board on which playing for a low average gives away most against a target of 8. */
function averageTrap(rules: Rules): Trap | undefined {
  const traps = everyBoard(Math.min(7, rules.tiles)).flatMap((open: Tiles) => {
    if (!diceChoices(rules, open).includes(2)) return [];
    const position = { rules, goal: reply(8), open, roll: 7 };
    const [lowest, next] = rankOptions({ ...position, goal: SCORE });
    return lowest && next?.cost ? trap(position, lowest.choice) : [];
  });
  return traps.toSorted((one, other) => other.tempting.cost - one.tempting.cost)[0];
}

export function* tipFacts(rules: Rules): Steps<TipFacts> {
  const isSum = rules.scoring === 'sum';
  const goal = isSum ? SCORE : LEAD;
  const withChoice = changeOneDie(rules, { isForced: false });
  const after = (shut: Tiles): number =>
    solverFor(rules).value(goal, without(fullBox(rules), shut));
  const [roll, small] = isLittle(rules) ? [6, tiles(1, 2, 3)] : [9, tiles(2, 3, 4)];
  yield* solve(rules, goal);
  const bigFirst = yield* judge(rules, goal, byRuleOfThumb);
  const compulsoryTrap = oneDieOf(rules).isForced
    ? yield* trapOfHabit(rules, goal, withChoice)
    : undefined;
  const matchTrap = isSum
    ? averageTrap(rules)
    : yield* trapOfHabit(rules, goal, { ...rules, scoring: 'sum' });
  return {
    goal,
    bigFirstShare: bigFirst.share,
    bigFirstTrap: bigFirst.worst,
    smallTiles: { roll, small, kept: after(tiles(roll)), spent: after(small) },
    oneDie: oneDieFacts(withChoice, goal),
    compulsoryTrap,
    matchTrap,
  };
}
