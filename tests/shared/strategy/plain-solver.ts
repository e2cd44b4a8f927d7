// A second solver, written from the rules alone and made to be obvious rather than fast. It
// shares no code with the game, so a mistake would have to be made twice to go unseen.

export interface PlainRules {
  readonly tiles: number;
  readonly oneDie: 'tiles' | 'total' | 'never' | 'tiles-forced' | 'total-forced';
  readonly scoring: 'sum' | 'digits';
}

/** What a board is worth before its roll, under each goal. */
export interface PlainSolver {
  readonly score: (open: readonly number[]) => number;
  readonly shut: (open: readonly number[]) => number;
  readonly reply: (open: readonly number[], target: number) => number;
  readonly lead: (open: readonly number[]) => number;
  /** With `best` undefined, nobody has played. */
  readonly contest: (best: number | undefined, later: number, outright: boolean) => Valuer;
}

type Valuer = (open: readonly number[]) => number;

/** The number of ways to throw each total, from 1 up. */
const ONE_DIE = [1, 1, 1, 1, 1, 1];
const TWO_DICE = [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function keyOf(open: readonly number[]): number {
  return open.reduce((key, tile) => key + (1 << tile), 0);
}

/** Every board that can be left by shutting tiles that add up to the roll. */
function boardsLeft(open: readonly number[], roll: number): (readonly number[])[] {
  if (roll === 0) return [open];
  const [first, ...rest] = open;
  if (first === undefined || roll < 0) return [];
  const keepingFirst = boardsLeft(rest, roll).map((left) => [first, ...left]);
  return [...boardsLeft(rest, roll - first), ...keepingFirst];
}

/** The same, worked out once for each board and roll: for those who need hundreds of tables. */
export function rememberingBoardsLeft(): typeof boardsLeft {
  const known = new Map<number, (readonly number[])[]>();
  return (open, roll) => {
    const key = keyOf(open) * 16 + roll;
    if (!known.has(key)) known.set(key, boardsLeft(open, roll));
    return known.get(key);
  };
}

function allowsOneDie(rules: PlainRules, open: readonly number[]): boolean {
  if (rules.oneDie.startsWith('tiles')) return open.every((tile) => tile <= 6);
  return rules.oneDie.startsWith('total') && sum(open) <= 6;
}

function scoreOf(rules: PlainRules, open: readonly number[]): number {
  return rules.scoring === 'digits' ? Number(open.join('')) : sum(open);
}

function solve(
  rules: PlainRules,
  moves: typeof boardsLeft,
  best: (...values: number[]) => number,
  worthOfScore: (score: number) => number,
): Valuer {
  const known = new Map<number, number>();

  function afterRoll(open: readonly number[], roll: number): number {
    const boards = moves(open, roll);
    return boards.length === 0
      ? worthOfScore(scoreOf(rules, open))
      : best(...boards.map(beforeRoll));
  }

  function withDice(open: readonly number[], ways: readonly number[]): number {
    return sum(ways.map((count, index) => count * afterRoll(open, index + 1))) / sum(ways);
  }

  function beforeRoll(open: readonly number[]): number {
    if (open.length === 0) return worthOfScore(0);
    const key = keyOf(open);
    let value = known.get(key);
    if (value === undefined) {
      value = withDice(open, TWO_DICE);
      if (allowsOneDie(rules, open)) {
        const withOne = withDice(open, ONE_DIE);
        value = rules.oneDie.endsWith('forced') ? withOne : best(value, withOne);
      }
      known.set(key, value);
    }
    return value;
  }

  return beforeRoll;
}

export function plainSolver(rules: PlainRules, moves = boardsLeft): PlainSolver {
  const fullBox = Array.from({ length: rules.tiles }, (_, index) => index + 1);
  const replies = new Map<number, Valuer>();

  function reply(open: readonly number[], target: number): number {
    let valueOf = replies.get(target);
    if (valueOf === undefined) {
      valueOf = solve(rules, moves, Math.max, (score) => {
        if (score === target) return 0.5;
        return score < target ? 1 : 0;
      });
      replies.set(target, valueOf);
    }
    return valueOf(open);
  }

  return {
    score: solve(rules, moves, Math.min, (score) => score),
    shut: solve(rules, moves, Math.max, (score) => (score === 0 ? 1 : 0)),
    reply,
    lead: solve(rules, moves, Math.max, (score) => 1 - reply(fullBox, score)),
    contest: (best, later, outright) =>
      solve(rules, moves, Math.max, (score) => {
        if (outright && score === 0) return 1;
        if (best !== undefined && score > best) return 0;
        return (score === best ? 0.5 : 1) * (1 - reply(fullBox, score)) ** later;
      }),
  };
}
