import { describe, expect, test } from 'vitest';
import { range, sumOf } from '../../../shared/lists.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { combineDays, diceVerdict } from '../../../shared/statistics/inference.ts';
import { fairRange, streakOf, trendOf } from '../../../shared/statistics/inference.ts';

describe('the dice tally', () => {
  test('says nothing before 60 faces, however lopsided', () => {
    expect(diceVerdict([59, 0, 0, 0, 0, 0])).toBe('too-few');
    expect(diceVerdict([60, 0, 0, 0, 0, 0])).toBe('unusual');
  });

  test('turns unusual between a chi-squared of 14.58 and one of 15.68', () => {
    expect(diceVerdict([127, 73, 100, 100, 100, 100])).toBe('fair');
    expect(diceVerdict([128, 72, 100, 100, 100, 100])).toBe('unusual');
  });

  test('doubts fair dice about one time in a hundred', () => {
    const random = seededRandom('fair dice');
    const verdicts = range(1, 5000).map(() => {
      const faces = [0, 0, 0, 0, 0, 0];
      for (let rolled = 0; rolled < 300; rolled++) faces[Math.floor(random() * 6)]++;
      return diceVerdict(faces);
    });
    expect(verdicts.filter((verdict) => verdict === 'unusual').length / 5000).toBeCloseTo(0.01, 2);
  });

  test.each([60, 600, 3000])('gives a range that holds about 99 in 100 counts of %i', (rolled) => {
    const { low, high } = fairRange(rolled);
    let chance = (5 / 6) ** rolled;
    let inside = 0;
    for (const count of range(0, high)) {
      if (count >= low) inside += chance;
      chance *= (rolled - count) / (count + 1) / 5;
    }
    expect(inside).toBeGreaterThan(0.985);
    expect(inside).toBeLessThan(0.996);
  });

  test('never gives a range beyond what could be rolled', () => {
    expect(fairRange(0)).toEqual({ low: 0, high: 0 });
    expect(fairRange(1)).toEqual({ low: 0, high: 1 });
  });
});

describe('the trend', () => {
  /** A day whose scores lie alternately `spread` above and below the mean. */
  function day(rounds, mean, spread = 8) {
    const scores = range(1, rounds).map((round) => mean + (round % 2 === 0 ? spread : -spread));
    const points = sumOf(scores, (score) => score);
    const squares = sumOf(scores, (score) => score ** 2);
    return { day: 0, rounds, points, squares, graded: 3, best: 2 };
  }

  test('adds days together', () => {
    expect(combineDays(7, [day(2, 10), day(4, 10)])).toEqual({
      ...day(6, 10),
      day: 7,
      graded: 6,
      best: 4,
    });
  });

  test.each([
    ['no days', []],
    ['one day, however long', [day(1000, 11)]],
    ['under 50 rounds in a half', [day(48, 30), day(500, 10)]],
  ])('is not judged on %s', (_, days) => {
    expect(trendOf(days)).toEqual({ kind: 'too-few' });
  });

  // With 50 rounds a half and a spread of 8, chance explains a change of up to 3.17.
  test.each([
    [11, 'better'],
    [12, 'steady'],
    [18, 'steady'],
    [19, 'worse'],
  ])('from 15 to %i is %s', (later, kind) => {
    expect(trendOf([day(50, 15), day(50, later)])).toEqual({ kind, earlier: 15, later });
  });

  test('is steady when every score is the same', () => {
    expect(trendOf([day(50, 7, 0), day(50, 7, 0)]).kind).toBe('steady');
  });

  test('splits by rounds, not by days', () => {
    const days = [day(100, 20), day(30, 10), day(30, 10), day(40, 10)];
    expect(trendOf(days)).toEqual({ kind: 'better', earlier: 20, later: 10 });
  });
});

describe('a streak', () => {
  test('is ended by a failure, and the longest is remembered', () => {
    expect(streakOf([true, true, true, false, true])).toEqual({ current: 1, longest: 3 });
    expect(streakOf([true, false])).toEqual({ current: 0, longest: 1 });
  });
});
