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

interface Board {
  readonly open: readonly number[];
  readonly key: number;
  readonly after: (roll: number) => readonly Board[];
}

function plainBoard(open: readonly number[]): Board {
  return { open, key: keyOf(open), after: (roll) => boardsLeft(open, roll).map(plainBoard) };
}

/** The same, with each board's moves worked out once: for those who need hundreds of tables. */
export function rememberingBoards(): typeof plainBoard {
  const known = new Map<number, Board>();
  return function boardOf(open) {
    const key = keyOf(open);
    const left: Board[][] = [];
    const after = (roll: number) => (left[roll] ??= boardsLeft(open, roll).map(boardOf));
    if (!known.has(key)) known.set(key, { open, key, after });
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
  boardOf: typeof plainBoard,
  best: (one: number, other: number) => number,
  worthOfScore: (score: number) => number,
): Valuer {
  const known = new Float64Array(2 ** (rules.tiles + 1)).fill(NaN);

  function withDice(board: Board, ways: readonly number[], stuck: number): number {
    let total = 0;
    for (let roll = 1; roll <= ways.length; roll++) {
      let value: number | undefined;
      for (const left of board.after(roll))
        value = value === undefined ? beforeRoll(left) : best(value, beforeRoll(left));
      total += ways[roll - 1] * (value ?? stuck);
    }
    return total / sum(ways);
  }

  function withBestDice(board: Board): number {
    const stuck = worthOfScore(scoreOf(rules, board.open));
    if (board.open.length === 0) return stuck;
    const withTwo = withDice(board, TWO_DICE, stuck);
    if (!allowsOneDie(rules, board.open)) return withTwo;
    const withOne = withDice(board, ONE_DIE, stuck);
    return rules.oneDie.endsWith('forced') ? withOne : best(withTwo, withOne);
  }

  function beforeRoll(board: Board): number {
    if (Number.isNaN(known[board.key])) known[board.key] = withBestDice(board);
    return known[board.key];
  }

  return (open) => beforeRoll(boardOf(open));
}

export function plainSolver(rules: PlainRules, boardOf = plainBoard): PlainSolver {
  const fullBox = Array.from({ length: rules.tiles }, (_, index) => index + 1);
  const replies = new Map<number, Valuer>();

  function reply(open: readonly number[], target: number): number {
    let valueOf = replies.get(target);
    if (valueOf === undefined) {
      valueOf = solve(rules, boardOf, Math.max, (score) => {
        if (score === target) return 0.5;
        return score < target ? 1 : 0;
      });
      replies.set(target, valueOf);
    }
    return valueOf(open);
  }

  return {
    score: solve(rules, boardOf, Math.min, (score) => score),
    shut: solve(rules, boardOf, Math.max, (score) => (score === 0 ? 1 : 0)),
    reply,
    lead: solve(rules, boardOf, Math.max, (score) => 1 - reply(fullBox, score)),
    contest: (best, later, outright) =>
      solve(rules, boardOf, Math.max, (score) => {
        if (outright && score === 0) return 1;
        if (best !== undefined && score > best) return 0;
        return (score === best ? 0.5 : 1) * (1 - reply(fullBox, score)) ** later;
      }),
  };
}
