import { expect, test } from 'vitest';
import { puzzleMats } from '../../../shared/daily-puzzle/feats.ts';
import { joinProgress, medalOf } from '../../../shared/daily-puzzle/progress.ts';
import { dailyPuzzle, extraAfter, puzzleStreak } from '../../../shared/daily-puzzle/standing.ts';
import { range } from '../../../shared/lists.ts';
import { NEW_YEAR } from './checks.ts';
import { finished, hinted, wanderings, wrongly } from './players.ts';

const day = (count: number) => dailyPuzzle(NEW_YEAR + count);
const extra = (number: number) => ({ kind: 'extra', number }) as const;
const streakOn = (count: number, known, offset = 0) =>
  puzzleStreak(known, { day: NEW_YEAR + count, offset });

test('accounts of a box join to the same one in any order, and twice is as once', () => {
  const accounts = wanderings('join', day(0), 14);
  for (const one of accounts) {
    for (const other of accounts) {
      const both = joinProgress(one, other);
      expect(joinProgress(other, one)).toEqual(both);
      expect(joinProgress(both, one)).toEqual(both);
      for (const third of accounts)
        expect(joinProgress(both, third)).toEqual(joinProgress(one, joinProgress(other, third)));
    }
  }
});

test('a clean finish is no gold if another computer saw a hint, or a wrong move', () => {
  const clean = finished(day(0), 1);
  const others = [clean, hinted(day(0), 1), wrongly(day(0), 1)];
  expect(others.map((other) => medalOf(joinProgress(clean, other)))).toEqual([
    'gold',
    'silver',
    'silver',
  ]);
});

test('a streak stands until a whole day is missed, and takes any one box a day', () => {
  const known = [finished(day(0), 1), finished(day(1), 2), finished(day(1), 3)];
  expect(range(-1, 3).map((count) => streakOn(count, known))).toEqual([0, 2, 2, 2, 0]);
});

test('a box that is begun late, or is not finished, keeps no day', () => {
  const late = finished(day(1), 1, { begun: NEW_YEAR + 2 });
  expect(streakOn(2, [finished(day(0), 1), late, finished(day(2), 1)])).toBe(1);
  expect(streakOn(0, [hinted(day(0), 1)])).toBe(0);
});

test('a box begun on its day keeps it, whenever it is finished', () => {
  expect(streakOn(1, [finished(day(0), 1, { ended: NEW_YEAR + 1 }), finished(day(1), 1)])).toBe(2);
});

test('a day lost to the date line ends no streak', () => {
  const known = [finished(day(0), 1, { offset: -600 }), finished(day(2), 1, { offset: 720 })];
  expect(streakOn(2, known, 720)).toBe(2);
});

test('more rows go on from where they were left', () => {
  const first = [1, 2, 3].map((box) => finished(extra(1), box));
  expect(extraAfter([], day(0))).toEqual(extra(1));
  expect(extraAfter(first.slice(0, 2), day(0))).toEqual(extra(1));
  expect(extraAfter(first, day(0))).toEqual(extra(2));
  expect(extraAfter([], extra(7))).toEqual(extra(8));
});

const golds = (count: number, puzzleOf: (index: number) => unknown) =>
  range(1, count).map((index) => finished(puzzleOf(index), 1));
const silver = (puzzle, box: number) => joinProgress(finished(puzzle, box), hinted(puzzle, box));

/** What comes before, the box that earns it, one that just misses, and how near that gets. */
test.each([
  ['first-puzzle', () => [[], silver(day(0), 1), hinted(day(0), 2), 0]],
  ['twelve-in-gold', () => [[finished(day(0), 2)], finished(day(1), 3), silver(day(0), 3), 0]],
  [
    'three-golds',
    () => [
      [1, 2].map((box) => finished(day(0), box)),
      finished(day(0), 3),
      finished(day(-1), 3),
      0,
    ],
  ],
  ['week-of-puzzles', () => [golds(6, day), silver(day(7), 1), finished(day(-1), 1), 6]],
  ['extra-rows', () => [golds(11, extra), silver(extra(1), 2), finished(day(0), 1), 11]],
  ['fifty-golds', () => [golds(49, day), finished(day(50), 2), silver(day(0), 1), 49]],
])('the mat %s is earned by a known box, and not by a near miss', (id, made: () => never[]) => {
  const [before, hit, miss, reached] = made();
  const standing = (known) => puzzleMats(known).find((mat) => mat.id === id);
  expect(standing([...before, miss])).toEqual({ id, reached, earned: null });
  expect(standing([hit, ...before, miss]).earned).toEqual({ day: hit.doneOn });
});
