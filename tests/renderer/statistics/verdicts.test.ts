import { describe, expect, test } from 'vitest';
import {
  verdictOnRecords,
  verdictOnScores,
  verdictOnYear,
} from '../../../renderer/screens/statistics/tabs/verdicts.ts';
import { HEADLINES } from '../../../renderer/words/statistics/overview.ts';
import { firstOfMonth } from '../../../shared/statistics/months.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';

const MARCH = firstOfMonth(2019, 2);
const EVER = { mode: 'own', rules: CLASSIC, period: { kind: 'all' } } as const;
const IN_MARCH = { ...EVER, period: { kind: 'month', first: MARCH } } as const;

/** A day of so many rounds, all with one score. */
const day = (day, rounds, score) => ({
  day,
  rounds,
  points: rounds * score,
  squares: rounds * score ** 2,
});
const figures = (days, earlier = []) =>
  ({ days, earlier: { days: earlier }, spread: { scores: [0] } }) as never;
const FEW = [day(MARCH, 19, 10)];
const IMPROVING = [day(MARCH, 50, 12), day(MARCH + 1, 50, 10)];

describe('only a verdict on all time speaks of now, or of ever', () => {
  test.each([
    [EVER, FEW, [], 'It is too early to say whether you are improving.'],
    [EVER, IMPROVING, [], 'You are improving.'],
    [
      IN_MARCH,
      FEW,
      [day(MARCH - 1, 500, 12)],
      'There is too little play to compare this period with the one before.',
    ],
    [IN_MARCH, IMPROVING, [], 'You improved over this period.'],
    [IN_MARCH, IMPROVING, [day(MARCH - 1, 20, 9)], 'You scored worse than in February.'],
  ])('of scores (%#)', (view, days, earlier, plain) => {
    expect(verdictOnScores(view, figures(days, earlier)).plain).toBe(plain);
  });

  test('of a time without a shut box', () => {
    const digits = { ...IN_MARCH, rules: { ...CLASSIC, scoring: 'digits' } } as const;
    expect(verdictOnScores(digits, figures(FEW)).plain).toBe('You shut no box in 19 rounds.');
    expect(verdictOnYear(EVER, 2019, figures(FEW)).plain).toBe('You shut no box in 2019.');
  });

  const best = { bestTotals: [{ value: 31, day: MARCH }], lastShutBox: null };
  const box = { bestTotals: [], lastShutBox: { day: MARCH } };
  test.each([
    [EVER, best, 'Your best Solo game came to 31, on 1 Mar 2019.'],
    [IN_MARCH, best, 'Of these games, your best in Solo came to 31, on 1 Mar 2019.'],
    [EVER, box, 'You last shut the box on 1 Mar 2019.'],
    [
      { ...EVER, mode: 'match' } as const,
      box,
      'In these games, you last shut the box on 1 Mar 2019.',
    ],
    [IN_MARCH, { ...box, lastShutBox: null }, 'You shut no box in these games.'],
  ])('of records (%#)', (view, records, plain) => {
    expect(verdictOnRecords(view, records as never).plain).toBe(plain);
  });

  test('of wins in a row', () => {
    const record = {
      mood: 'sharp',
      matches: { won: 5, lost: 1, abandoned: 0 },
      rounds: { won: 15, lost: 3, tied: 0 },
      streak: { current: 2, longest: 3 },
    } as const;
    expect(
      [true, false].map((isAllTime) => HEADLINES.matches(record, isAllTime).notes.at(-1)),
    ).toEqual(['Wins in a row: 2 now, 3 at best', 'Wins in a row: 3 at best']);
  });
});
