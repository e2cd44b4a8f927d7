import { describe, expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import { shareAgainstMarge } from '../../../shared/opponents/marges-share.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { everyBoard, listTiles, tiles } from '../../../shared/rules/tiles.ts';
import { finish } from '../../../shared/steps.ts';
import { LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { plainSolver } from '../strategy/plain-solver.ts';

const choiceOf = (mood, goal, open, roll) =>
  opponentChooses(mood, { rules: CLASSIC, goal, open: tiles(...open), roll });
const shutBy = (mood, goal, open, roll) => listTiles(choiceOf(mood, goal, open, roll).tiles);

describe('sharp Marge', () => {
  test('chases 8 with 1+6, but plays 3+4 for a low score once she is safe', () => {
    expect(shutBy('sharp', reply(8), [1, 2, 3, 4, 6], 7)).toEqual([1, 6]);
    expect(shutBy('sharp', reply(20), [1, 2, 3, 4, 6], 7)).toEqual([3, 4]);
  });

  test('shuts one roll three ways: leading, chasing 15, and safe', () => {
    const open = [1, 3, 4, 6, 7, 9];
    expect(shutBy('sharp', LEAD, open, 10)).toEqual([1, 9]);
    expect(shutBy('sharp', reply(15), open, 10)).toEqual([3, 7]);
    expect(shutBy('sharp', reply(45), open, 10)).toEqual([4, 6]);
  });

  test('lets the score to beat choose her dice', () => {
    expect(choiceOf('sharp', reply(0), [3, 4], null).count).toBe(2);
    expect(choiceOf('sharp', reply(5), [3, 4], null).count).toBe(1);
  });
});

describe('gentler Marge', () => {
  test('when chatty, takes the highest tile, and one die as soon as she may', () => {
    expect(shutBy('chatty', LEAD, [1, 2, 4, 5, 6, 7, 8], 11)).toEqual([1, 2, 8]);
    expect(choiceOf('chatty', LEAD, [4, 5, 6], null).count).toBe(1);
    expect(choiceOf('chatty', LEAD, [4, 5, 7], null).count).toBe(2);
  });

  test('when sleepy, also spends her small tiles on rolls under 7', () => {
    expect(shutBy('sleepy', LEAD, range(1, 9), 6)).toEqual([1, 2, 3]);
    expect(shutBy('sleepy', LEAD, range(1, 9), 7)).toEqual([7]);
  });

  test.each(['chatty', 'sleepy'])('when %s, never looks at the score to beat', (mood) => {
    const choices = (goal) =>
      everyBoard(9).flatMap((open) =>
        [null, ...listTiles(open)].map((roll) => choiceOf(mood, goal, listTiles(open), roll)),
      );
    expect(choices(reply(8))).toEqual(choices(SCORE));
    expect(choices(LEAD)).toEqual(choices(SCORE));
  });
});

describe("perfect play's share of rounds", () => {
  const plain = plainSolver(CLASSIC);
  const FULL_BOX = range(1, 9);
  const ONE_DIE = range(1, 6);
  const TWO_DICE = ONE_DIE.flatMap((first) => ONE_DIE.map((second) => first + second));
  const add = (numbers) => sumOf(numbers, (each) => each);
  const mean = (rolls, measure) => sumOf(rolls, measure) / rolls.length;

  /** The boards that a roll can leave, starting with the move that shuts the highest tiles. */
  function boardsLeft(open, roll) {
    if (roll === 0) return [open];
    if (roll < 0 || open.length === 0) return [];
    const [top, rest] = [open.at(-1), open.slice(0, -1)];
    const keepingTop = boardsLeft(rest, roll).map((left) => [...left, top]);
    return [...boardsLeft(rest, roll - top), ...keepingTop];
  }

  /** The chance of each score, 0 to 45, for a player who picks dice and boards like this. */
  function scoreChances({ rollsFor, boardFor }) {
    const known = new Map();
    const endsOn = (open) => range(0, 45).map((score) => Number(score === add(open)));
    function from(open) {
      if (open.length === 0) return endsOn(open);
      if (!known.has(open.join())) {
        const afterEach = rollsFor(open).map((roll) => {
          const boards = boardsLeft(open, roll);
          return boards.length === 0 ? endsOn(open) : from(boardFor(boards, roll));
        });
        known.set(
          open.join(),
          range(0, 45).map((score) => mean(afterEach, (chances) => chances[score])),
        );
      }
      return known.get(open.join());
    }
    return from(FULL_BOX);
  }

  const leadAfter = (open, roll) => {
    const boards = boardsLeft(open, roll);
    if (boards.length === 0) return 1 - plain.reply(FULL_BOX, add(open));
    return Math.max(...boards.map(plain.lead));
  };
  const perfectLeader = {
    rollsFor: (open) =>
      mean(TWO_DICE, (roll) => leadAfter(open, roll)) > plain.lead(open) - 1e-9
        ? TWO_DICE
        : ONE_DIE,
    boardFor: (boards) =>
      boards.reduce((best, each) => (plain.lead(each) > plain.lead(best) + 1e-9 ? each : best)),
  };
  const oneDieEarly = (open) => (open.at(-1) <= 6 ? ONE_DIE : TWO_DICE);

  test.each([
    ['chatty', 0.555, (boards) => boards[0]],
    ['sleepy', 0.72, (boards, roll) => boards.at(roll < 7 ? -1 : 0)],
  ])('against %s Marge is about %d, by a separate calculation too', (mood, about, boardFor) => {
    const hers = scoreChances({ rollsFor: oneDieEarly, boardFor });
    const own = scoreChances(perfectLeader);
    const replying = add(hers.map((chance, score) => chance * plain.reply(FULL_BOX, score)));
    const leading = add(
      own.map((chance, score) => chance * (hers[score] / 2 + add(hers.slice(score + 1)))),
    );
    expect(finish(shareAgainstMarge(CLASSIC, mood))).toBeCloseTo((replying + leading) / 2, 9);
    expect(finish(shareAgainstMarge(CLASSIC, mood))).toBeCloseTo(about, 3);
  });

  test.each(EVERY_RULE_SET)('grows as she softens: $tiles, $oneDie', (rules) => {
    const chatty = finish(shareAgainstMarge(rules, 'chatty'));
    expect(finish(shareAgainstMarge(rules, 'sharp'))).toBe(0.5);
    expect(chatty).toBeGreaterThan(0.5);
    expect(finish(shareAgainstMarge(rules, 'sleepy'))).toBeGreaterThan(chatty);
  });
});
