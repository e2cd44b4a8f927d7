// Exact values by dynamic programming. Shutting tiles only clears bits, so one pass over the
// boards in numeric order meets each board after all those it can become.
import { HIGHEST_ROLL, ROLL_CHANCES, type DiceCount } from '../rules/dice.ts';
import { goalOf, type Game } from '../rules/game.ts';
import { fullBox, rulesKey, sameRules, type Rules } from '../rules/rules.ts';
import type { Tiles } from '../rules/tiles.ts';
import type { Steps } from '../steps.ts';
import {
  goalKey,
  LEAD,
  reply,
  SCORE,
  seatsToCome,
  shareAgainst,
  type Contest,
  type Goal,
} from '../rules/goal.ts';
import { moveGraph, type MoveGraph } from './move-graph.ts';
import { RecentTables } from './recent-tables.ts';

const THROWS = 36;

/** In whole thirty-sixths, so that what is left for being stuck is exact, however large its score. */
function waysByRoll(count: DiceCount): Float64Array {
  const ways = new Float64Array(HIGHEST_ROLL + 1);
  for (const { total, chance } of ROLL_CHANCES[count]) ways[total] = Math.round(THROWS * chance);
  return ways;
}

const ONE_DIE = waysByRoll(1);
const TWO_DICE = waysByRoll(2);

/** The value of a board with the best roll and move, given the values of all lower boards. */
function bestValue(graph: MoveGraph, values: Float64Array, board: number, stuck: number): number {
  const { dice, firstMove, rolls, leaves } = graph;
  const end = firstMove[board + 1] as number;
  let withOne = 0;
  let withTwo = 0;
  let missesWithOne = THROWS;
  let missesWithTwo = THROWS;
  for (let move = firstMove[board] as number; move < end;) {
    const roll = rolls[move] as number;
    let best = values[leaves[move++] as number] as number;
    for (; move < end && rolls[move] === roll; move++) {
      const value = values[leaves[move] as number] as number;
      if (value > best) best = value;
    }
    withOne += (ONE_DIE[roll] as number) * best;
    withTwo += (TWO_DICE[roll] as number) * best;
    missesWithOne -= ONE_DIE[roll] as number;
    missesWithTwo -= TWO_DICE[roll] as number;
  }
  withOne += missesWithOne * stuck;
  withTwo += missesWithTwo * stuck;
  const takesOne = dice[board] === 1 || (dice[board] === 3 && withOne > withTwo);
  return (takesOne ? withOne : withTwo) / THROWS;
}

/** The best expected payoff from each board. The payoff of a score must not rise with the score. */
function maximise(graph: MoveGraph, payoffs: Float64Array): Float64Array {
  const { ranks } = graph;
  const most = payoffs[0] as number;
  const values = new Float64Array(ranks.length);
  for (let board = 0; board < values.length; board++) {
    const stuck = payoffs[ranks[board] as number] as number;
    // A board already under the score to beat has nothing to gain, which halves the reply tables.
    values[board] = stuck === most ? most : bestValue(graph, values, board, stuck);
  }
  return values;
}

/** Room for every contest that one game could meet: at most 475 tables of twelve tiles, 32 KiB each. */
export const CONTEST_BYTES = 16 * 2 ** 20;
/** There are too many to keep them all. The other tables, one for each score, are kept. */
export const contestTables = new RecentTables(CONTEST_BYTES);

function tableKey(goal: Goal): string | number {
  return goal.kind === 'reply' ? goal.target : goal.kind;
}

/** The tables of one rule set, each solved when it is first needed. */
export class Solver {
  readonly rules: Rules;
  readonly #graph: MoveGraph;
  readonly #tables = new Map<string | number, Float64Array>();
  /** Grading asks for the same goal many times running. */
  #latest: { readonly goal: Goal; readonly table: Float64Array } | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
    this.#graph = moveGraph(rules);
  }

  /** Every score that a hand can end on. */
  get scores(): readonly number[] {
    return this.#graph.scores;
  }

  /** The value of a board before its roll, played perfectly from there. */
  value(goal: Goal, open: Tiles): number {
    return this.#table(goal)[open] as number;
  }

  openingValue(goal: Goal): number {
    return this.value(goal, fullBox(this.rules));
  }

  /** The value of a hand that has ended on this score. */
  finalValue(goal: Goal, score: number): number {
    switch (goal.kind) {
      case 'score':
        return score;
      case 'shut':
        return score === 0 ? 1 : 0;
      case 'reply':
        return shareAgainst(goal.target, score);
      case 'lead':
        return 1 - this.openingValue(reply(score));
      case 'contest':
        return this.#contestValue(goal, score);
    }
  }

  /** Each later seat is taken to aim at this score alone, which is exact when there is only one. */
  #contestValue({ target, later, outright }: Contest, score: number): number {
    if (outright && score === 0) return 1;
    const share = target === undefined ? 1 : shareAgainst(target, score);
    return share === 0 ? 0 : share * (1 - this.openingValue(reply(score))) ** later;
  }

  /** Whether asking for a value would cost no more than looking it up. */
  knows(goal: Goal): boolean {
    return goal.kind === 'contest'
      ? contestTables.has(this.#contestName(goal))
      : this.#tables.has(tableKey(goal));
  }

  #contestName(goal: Goal): string {
    return `${rulesKey(this.rules)}/${goalKey(goal)}`;
  }

  #table(goal: Goal): Float64Array {
    if (this.#latest?.goal !== goal) this.#latest = { goal, table: this.#find(goal) };
    return this.#latest.table;
  }

  #find(goal: Goal): Float64Array {
    if (goal.kind === 'contest')
      return contestTables.use(this.#contestName(goal), () => this.#solve(goal));
    let table = this.#tables.get(tableKey(goal));
    if (!table) this.#tables.set(tableKey(goal), (table = this.#solve(goal)));
    return table;
  }

  #solve(goal: Goal): Float64Array {
    const payoffs = new Float64Array(this.scores.map((score) => this.finalValue(goal, score)));
    return goal.kind === 'score'
      ? negated(maximise(this.#graph, negated(payoffs)))
      : maximise(this.#graph, payoffs);
  }
}

/** Subtracts from zero, which never gives −0. */
function negated(values: Float64Array): Float64Array {
  return values.map((value) => 0 - value);
}

const solvers = new Map<string, Solver>();
/** Grading asks for the same one several times a move. */
let latest: Solver | undefined;

export function solverFor(rules: Rules): Solver {
  if (latest && sameRules(latest.rules, rules)) return latest;
  const key = rulesKey(rules);
  latest = solvers.get(key) ?? new Solver(rules);
  solvers.set(key, latest);
  return latest;
}

function* solveInSteps(solver: Solver, goals: readonly Goal[]): Steps<void> {
  for (const goal of goals) {
    if (!solver.knows(goal)) yield;
    solver.openingValue(goal);
  }
}

/** Any hand with a seat still to come is worth what the replies to it leave. */
function matchGoals({ scores }: Solver): Goal[] {
  return [...scores.map(reply), LEAD];
}

function gameGoals(solver: Solver, game: Game): Goal[] {
  const ofHands = game.hands.map((hand) => goalOf(game, hand));
  const hasReplies = ofHands.some((goal) => seatsToCome(goal) > 0);
  return [...(hasReplies ? matchGoals(solver) : []), SCORE, ...ofHands];
}

/** Solves all that winning a round of two needs, a table at a time. */
export function* solveMatchInSteps(rules: Rules): Steps<void> {
  const solver = solverFor(rules);
  yield* solveInSteps(solver, matchGoals(solver));
}

/** Solves all that its hands so far need. A later hand waits on one table at most: its contest's. */
export function* solveGameInSteps(game: Game): Steps<void> {
  const solver = solverFor(game.header.rules);
  yield* solveInSteps(solver, gameGoals(solver, game));
}

export function isSolved(game: Game): boolean {
  const solver = solverFor(game.header.rules);
  return gameGoals(solver, game).every((goal) => solver.knows(goal));
}
