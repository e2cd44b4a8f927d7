// What must hold of every row and every hint, for the daily sample and for the sweep.
import { expect } from 'vitest';
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import type { PuzzleBox } from '../../../shared/daily-puzzle/ids.ts';
import { margesTry } from '../../../shared/daily-puzzle/marges-try.ts';
import { wrongTurnIn, type RollRow } from '../../../shared/daily-puzzle/row.ts';
import { listTiles, tiles } from '../../../shared/rules/tiles.ts';
import {
  canPlay,
  less,
  plainMarge,
  plainMoves,
  plainWays,
  TABLE,
  total,
  upTo,
} from './plain-puzzle.ts';

export const NEW_YEAR = Date.UTC(2027, 0, 1) / 86_400_000;

export function expectInTable(row: RollRow, box: PuzzleBox) {
  const { tiles: count, fewestRolls, mostWays } = TABLE[box - 1];
  const { rules, rolls } = row;
  const [ways, hers] = [plainWays(count, rolls), plainMarge(count, rolls)];
  expect(
    {
      tiles: rules.tiles,
      areRolls: rolls.every((roll) => roll >= 2 && roll <= 12),
      isLongEnough: rolls.length >= fewestRolls,
      hasItsWays: ways >= 1 && ways <= mostWays,
      stopsMarge: hers.length < rolls.length,
      hers: margesTry(row).map(listTiles),
    },
    rolls.join(' '),
  ).toEqual({
    tiles: count,
    areRolls: true,
    isLongEnough: true,
    hasItsWays: true,
    stopsMarge: true,
    hers,
  });
}

function isAmong(some: readonly number[], rolls: readonly number[]) {
  const count = (list: readonly number[], roll: number) => list.filter((each) => each === roll);
  return some.every((roll) => count(some, roll).length <= count(rolls, roll).length);
}

function isTrueOfWrongTurn({ rules, rolls }: RollRow, made: number[][], wrong) {
  const openAfter = (count: number) => less(upTo(rules.tiles), made.slice(0, count).flat());
  return (
    wrong.roll === rolls[wrong.place] &&
    wrong.move === tiles(...made[wrong.place]) &&
    canPlay(openAfter(wrong.place), rolls.slice(wrong.place)) &&
    isAmong(wrong.spoilt, rolls.slice(wrong.place + 1)) &&
    !canPlay(openAfter(wrong.place + 1), wrong.spoilt)
  );
}

/** Whether what the hint says, in its words' own terms, is so. */
function isTrue(row: RollRow, made: number[][], hint: ReturnType<typeof hintFor>) {
  if (hint.step === 'take-back')
    return hint.count === made.length - hint.place && isTrueOfWrongTurn(row, made, hint);
  const open = less(upTo(row.rules.tiles), made.flat());
  const [roll, ...later] = row.rolls.slice(made.length);
  const legal = plainMoves(open, roll);
  const work = legal.filter((move) => canPlay(less(open, move), later));
  if (hint.roll !== roll || !work.some((move) => tiles(...move) === hint.move)) return false;
  switch (hint.why) {
    case 'only-move':
      return legal.length === 1;
    case 'any-move':
      return work.length === legal.length;
    case 'only-taker':
      return (
        hint.tile > total(open) - roll - total(later) &&
        listTiles(hint.move).includes(hint.tile) &&
        legal.filter((move) => move.includes(hint.tile)).length === 1 &&
        later.every((each) => plainMoves(open, each).every((move) => !move.includes(hint.tile)))
      );
    case 'needed-later':
      return (
        isAmong(hint.needy, later) &&
        legal.every(
          (move) => canPlay(less(open, move), hint.needy) === hint.work.includes(tiles(...move)),
        )
      );
  }
}

/** Asks at every position that can be reached, right or wrong. @returns how many hints of each kind */
export function checkEveryHint(row: RollRow, seen: Record<string, number> = {}) {
  function visit(made: number[][]) {
    if (made.length === row.rolls.length) return;
    const hint = hintFor(
      row,
      made.map((move) => tiles(...move)),
    );
    if (!isTrue(row, made, hint))
      expect.fail(`${row.rolls.join(' ')}, after ${made.join('; ')}: ${JSON.stringify(hint)}`);
    const kind = hint.step === 'shut' ? hint.why : hint.step;
    seen[kind] = (seen[kind] ?? 0) + 1;
    const open = less(upTo(row.rules.tiles), made.flat());
    for (const move of plainMoves(open, row.rolls[made.length])) visit([...made, move]);
  }
  visit([]);
  const hers = margesTry(row);
  expect(isTrueOfWrongTurn(row, hers.map(listTiles), wrongTurnIn(row, hers))).toBe(true);
  return seen;
}

export const HINT_KINDS = ['any-move', 'needed-later', 'only-move', 'only-taker', 'take-back'];
