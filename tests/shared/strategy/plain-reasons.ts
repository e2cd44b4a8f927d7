// Checks the coach's reasons against the plain solver. It shares no reasoning with the game.
import type { Goal } from '../../../shared/rules/goal.ts';
import { diceChoices, type Rules } from '../../../shared/rules/rules.ts';
import { everyBoard, listTiles } from '../../../shared/rules/tiles.ts';
import { choicesAt } from '../../../shared/strategy/options.ts';
import { reasonAgainst, type Reason } from '../../../shared/strategy/reasons.ts';
import { plainSolver, rememberingBoards } from './plain-solver.ts';

const boardOf = rememberingBoards();
type Board = ReturnType<typeof boardOf>;

const TINY = 1e-9;
const ROLLS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const chanceOf = (dice, roll) =>
  dice === 1 ? Number(roll <= 6) / 6 : Math.max(0, 6 - Math.abs(roll - 7)) / 36;
const over = (dice, worth, rolls = ROLLS) =>
  rolls.reduce(
    (all, roll) => all + (chanceOf(dice, roll) && chanceOf(dice, roll) * worth(roll)),
    0,
  );
const only = (one: Board, other: Board) => one.open.filter((tile) => !other.open.includes(tile));

/** Perfect play for one goal. Higher values are better, so points are negative. */
function perfectPlayer(rules: Rules, goal: Goal, plain = plainSolver(rules, boardOf)) {
  const full = ROLLS.slice(0, rules.tiles);
  const target = goal['target'];
  const score = ({ open }: Board) =>
    rules.scoring === 'digits' ? Number(open.join('')) : open.reduce((all, tile) => all + tile, 0);
  const value = ({ open }: Board) => {
    if (goal.kind === 'score') return -plain.score(open);
    return goal.kind === 'lead' ? plain.lead(open) : plain.reply(open, target);
  };
  const stuck = (board: Board) => {
    if (goal.kind === 'score') return -score(board);
    if (goal.kind === 'lead') return 1 - plain.reply(full, score(board));
    return (1 + Math.sign(target - score(board))) / 2;
  };
  const average = ({ open }: Board) => -plain.score(open);
  const after = (board: Board, roll, worth = value, end = stuck) =>
    board.after(roll).length > 0 ? Math.max(...board.after(roll).map(worth)) : end(board);
  /** Ties go to the lower average, and then to the first. */
  const pick = (options, ...measures) =>
    measures.reduce((left, measure) => {
      const most = Math.max(...left.map(measure));
      return left.filter((each) => measure(each) >= most - TINY);
    }, options)[0];
  const allowed = ({ key }: Board) => diceChoices(rules, (key >> 1) as never);

  const plays = new Map<Board, { dice: number; leaves: (Board | undefined)[] }>();
  function play(board: Board) {
    if (!plays.has(board)) {
      const byValue = (dice) => over(dice, (roll) => after(board, roll));
      const byAverage = (dice) =>
        over(dice, (roll) => after(board, roll, average, (end) => -score(end)));
      plays.set(board, {
        dice: pick(allowed(board).toReversed(), byValue, byAverage),
        leaves: [
          undefined,
          ...ROLLS.map((roll) => pick(board.after(roll), value, average, ({ key }) => -key)),
        ],
      });
    }
    return plays.get(board);
  }
  return { target, score, value, stuck, after, allowed, play };
}

type Player = ReturnType<typeof perfectPlayer>;

/** Where two boxes part: what each was, and what it becomes. `roll` is 0 if the dice are the cause. */
interface Split {
  readonly roll: number;
  readonly good: Board;
  readonly bad: Board;
  readonly goodLeft?: Board;
  readonly badLeft?: Board;
  readonly loss: number;
}

/** Adds up a measure of each place where the boxes part, over every run of the same dice. */
function overSplits(
  player: Player,
  first: Board,
  second: Board,
  measure: (split: Split) => number,
) {
  const { play, value, stuck, after, allowed } = player;
  const known = new Map<number, number>();
  function from(good: Board, bad: Board): number {
    if (good === bad) return 0;
    const key = good.key * 8192 + bad.key;
    if (known.has(key)) return known.get(key);
    const [ours, { dice, leaves }] = [play(good), play(bad)];
    if (!allowed(good).includes(dice as never))
      return measure({ roll: 0, good, bad, loss: value(good) - value(bad) });
    let all = over(dice, (roll) => {
      const [goodLeft, badLeft] = [ours.leaves[roll], leaves[roll]];
      if (goodLeft && badLeft) return from(goodLeft, badLeft);
      const loss =
        (goodLeft ? value(goodLeft) : stuck(good)) - (badLeft ? value(badLeft) : stuck(bad));
      return measure({ roll, good, bad, goodLeft, badLeft, loss });
    });
    if (ours.dice !== dice)
      all += measure({
        roll: 0,
        good,
        bad,
        loss: value(good) - over(dice, (roll) => after(good, roll)),
      });
    known.set(key, all);
    return all;
  }
  return from(first, second);
}

interface Side {
  readonly board: Board;
  readonly dice: number;
}

/** Whether all that a reason says is so, and it accounts for half of the loss. */
function holds(player: Player, reason: Reason, best: Side, made: Side, cost: number): boolean {
  const { target, score, stuck, after, allowed } = player;
  const isHalf = (part, whole = cost) => part > 0 && part >= whole / 2 - 2 * TINY;
  const isNear = (one, other) => Math.abs(one - other) < TINY;
  const fits = ({ board }: Side, roll) => board.after(roll).length > 0;
  const wins = ({ board }: Side, roll) => board.after(roll).some((left) => score(left) < target);
  const chance = (side: Side, test) => over(side.dice, (roll) => Number(test(side, roll)));
  const gain = (roll) => after(best.board, roll) - stuck(best.board);
  const gap = (roll) => after(best.board, roll) - after(made.board, roll);
  const splits = (measure) => overSplits(player, best.board, made.board, measure);
  const isMostLosses = (test: (split: Split) => boolean) =>
    splits((split) => Math.max(0, split.loss) * (test(split) ? 1 : -1)) > -4 * TINY;

  const [spent, kept] = [only(best.board, made.board), only(made.board, best.board)];
  const wantsSpent = ({ good, goodLeft, badLeft }: Split) =>
    !!goodLeft && !badLeft && only(good, goodLeft).some((tile) => spent.includes(tile));
  const strands = (tile) => (split: Split) =>
    !!split.goodLeft && !split.badLeft && split.bad.open.includes(tile) && split.roll < tile;
  const isBiggest = (tile) => kept.includes(tile) && spent.every((each) => each < tile);
  const missesCostly = (rolls) =>
    best.dice === made.dice &&
    rolls.every((roll) => chanceOf(made.dice, roll) > 0 && fits(best, roll) && !fits(made, roll)) &&
    isHalf(
      over(made.dice, gap, [...rolls]) +
        over(made.dice, (roll) =>
          fits(made, roll) && !fits(best, roll) ? Math.min(0, gap(roll)) : 0,
        ),
    );

  if ('target' in reason && reason.target !== target) return false;
  if ('count' in reason && reason.count !== made.dice) return false;
  if ('tiles' in reason && String(listTiles(reason.tiles)) !== String(spent)) return false;
  switch (reason.kind) {
    case 'passes-win':
      return score(best.board) < target && score(made.board) >= target;
    case 'misses-rolls':
      return missesCostly(reason.rolls);
    case 'misses-winners':
      return missesCostly(reason.rolls) && reason.rolls.every((roll) => wins(best, roll));
    case 'wins-less':
      return (
        isNear(reason.chance, chance(made, wins)) &&
        isNear(reason.could, chance(best, wins)) &&
        isHalf(reason.could - reason.chance)
      );
    case 'fits-less':
      // Were the best choice to fit only as often, it would lose this much.
      return (
        isNear(reason.chance, chance(made, fits)) &&
        isNear(reason.could, chance(best, fits)) &&
        isHalf(over(best.dice, gain) * (1 - reason.chance / reason.could))
      );
    case 'out-of-reach':
      return (
        best.board === made.board &&
        reason.rolls.every((roll) => chanceOf(made.dice, roll) === 0 && fits(best, roll)) &&
        isHalf(over(best.dice, gain, [...reason.rolls]))
      );
    case 'reads-higher':
      return (
        reason.score === score(made.board) &&
        reason.could === score(best.board) &&
        reason.could < reason.score &&
        isHalf(
          splits(({ roll, goodLeft, badLeft, loss }) => (roll && !goodLeft && !badLeft ? loss : 0)),
        )
      );
    case 'forces-one-die':
      return isMostLosses(({ roll, bad }) => roll === 0 && !allowed(bad).includes(2));
    case 'too-many-tiles':
      return spent.length > kept.length && isMostLosses(wantsSpent);
    case 'spends-tiles':
      return isMostLosses(wantsSpent);
    case 'strands-tile':
      return isBiggest(reason.tile) && isMostLosses(strands(reason.tile));
    case 'poor-swap':
      return (
        isBiggest(reason.tile) &&
        isMostLosses((split) => wantsSpent(split) || strands(reason.tile)(split))
      );
    case 'no-one-cause':
      return true;
  }
}

/** Tries every choice on every `step`th board. Gives each mistake's kind of reason, and any untruth. */
export function checkReasons(rules: Rules, goals: readonly Goal[], step = 1) {
  const plain = plainSolver(rules, boardOf);
  const kinds: Reason['kind'][] = [];
  const untrue: unknown[] = [];
  for (const goal of goals) {
    const player = perfectPlayer(rules, goal, plain);
    const { play, after, allowed } = player;
    const worth = ({ board, dice }: Side) => over(dice, (roll) => after(board, roll));
    const sideOf = (board: Board): Side => ({ board, dice: play(board).dice });
    for (const open of everyBoard(rules.tiles).filter((each) => each > 0 && each % step === 0)) {
      const board = boardOf(listTiles(open));
      const rolls = ROLLS.filter((roll) => allowed(board).some((dice) => chanceOf(dice, roll) > 0));
      for (const roll of [null, ...rolls]) {
        const position = { rules, goal, open, roll };
        for (const choice of choicesAt(position)) {
          const best = sideOf(roll === null ? board : play(board).leaves[roll]);
          const made =
            choice.kind === 'dice'
              ? { board, dice: choice.count }
              : sideOf(boardOf(only(board, boardOf(listTiles(choice.tiles)))));
          const cost = worth(best) - worth(made);
          const reason = reasonAgainst(position, choice);
          if (reason) kinds.push(reason.kind);
          const isSound = reason
            ? cost > TINY && holds(player, reason, best, made, cost)
            : cost <= TINY;
          if (!isSound) untrue.push({ position, choice, reason, cost });
        }
      }
    }
  }
  return { kinds, untrue };
}
