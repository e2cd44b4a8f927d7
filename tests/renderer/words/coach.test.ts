import { expect, test } from 'vitest';
import { costText, prospects, survivalText } from '../../../renderer/words/coaching/coach.ts';
import { hintReason } from '../../../renderer/words/coaching/hint.ts';
import { whyNot } from '../../../renderer/words/coaching/reasons.ts';
import { range } from '../../../shared/lists.ts';
import { LEAD, reply, SCORE, type Goal } from '../../../shared/rules/goal.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { fits, tiles } from '../../../shared/rules/tiles.ts';
import { rankOptions, type Position } from '../../../shared/strategy/options.ts';

function at(open: number[], roll: number | null, goal: Goal = SCORE): Position {
  return { rules: CLASSIC, goal, open: tiles(...open), roll };
}

const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const shut = (...numbers) => ({ kind: 'tiles', tiles: tiles(...numbers) }) as const;
const dice = (count) => ({ kind: 'dice', count }) as const;
const plain = (text: string): string => text.replaceAll('\u00A0', ' ');

test.each([
  [at([2, 3], 5), '2 + 3 shuts the box.'],
  [at([1, 4, 5, 6], 11, reply(6)), '5 + 6 is safe: 5 beats 6.'],
  [at([2, 9], 9), 'There is no other choice.'],
  [at([1, 2, 4, 5, 7, 9], 6), '1 + 5 leaves no way to make 5, 8 or 10 on the next roll.'],
  [at(FULL, 10), '2 + 8 leaves the 9 standing, and a small roll can do nothing with it.'],
])('a hint gives one reason, the plainest that is true: %#', (position, reason) => {
  expect(plain(hintReason(position, 'silent'))).toBe(reason);
});

test('after the tutor, a hint speaks of the choice that was queried', () => {
  expect(plain(hintReason(at(FULL, 10), 'silent', false, shut(4, 6)))).toMatch(
    /^4 \+ 6 leaves the 9/,
  );
});

const DIGITS = { ...CLASSIC, scoring: 'digits' } as const;

test.each([
  [
    at(FULL, 10),
    shut(1, 2, 3, 4),
    '1 + 2 + 3 + 4 spends more tiles than it needs to, and later rolls will want them.',
  ],
  [
    at([1, 2, 3, 4, 7, 9], 12),
    shut(1, 4, 7),
    '1 + 4 + 7 leaves no way to make 6, 7 or 8, some of the commonest rolls.',
  ],
  [
    at([1, 2, 3, 4, 6], 7, reply(8)),
    shut(1, 2, 4),
    '1 + 2 + 4 leaves no way to make 2, 4 or 5, which would get under 8.',
  ],
  [
    at([1, 2, 3, 4, 6], 7, reply(8)),
    shut(3, 4),
    '3 + 4 leaves fewer rolls that get under 8: 23 in 36, when it could be 30.',
  ],
  // One die makes 1, 2 or 3 half the time; two dice make 2 or 3 three times in 36.
  [at([1, 2], null), dice(2), 'Two dice fit these tiles less often: 3 in 36, against 18 with one.'],
  [at([1, 2, 4, 5, 6], null), dice(1), 'One die takes too little off: it can never roll 7 to 12.'],
  [
    at([2, 3, 4], null, reply(8)),
    dice(2),
    'Two dice have fewer rolls that get under 8: 25 in 36, against 30 with one.',
  ],
  [
    { ...at([1, 4, 5, 9], 9, reply(100)), rules: DIGITS },
    shut(9),
    '9 passes up a move that gets under 100 at once.',
  ],
])('a mistake is told its cause: %#', (position, choice, reason) => {
  expect(plain(whyNot(position, choice))).toBe(reason);
});

test.each([
  [[1, 2, 3, 4, 5], 2, 'Every roll fits.'],
  [[2, 4, 7], 2, 'Stuck on 3, 5, 8, 10 or 12. Survives 2, 4, 6, 7, 9 or 11.'],
  [[1, 2], 1, 'On one die, stuck on 4 to 6. Survives 1 to 3.'],
  [[1], 2, 'No roll fits.'],
] as const)('a screen reader is told which rolls %j survives', (open, count, words) => {
  expect(survivalText(tiles(...open), count)).toBe(words);
});

test.each([
  [0.01, 'less than a tenth of a point'],
  [0.6, 'about half a point'],
  [1.4, 'about a point'],
  [4.62, 'about five points'],
  [13.65, 'about 14 points'],
])('%d points are said as “%s”', (points, words) => {
  expect(costText(points, 'points')).toBe(`On average that costs ${words}.`);
});

test('in Marge’s words, a hint gives the same figures in the same order', () => {
  const figures = (text: string) => text.match(/\d+(\.\d+)?%?|one die|two dice/g) ?? [];
  const wordings = new Set();
  for (const goal of [SCORE, LEAD, reply(0), reply(12)]) {
    for (const mask of range(1, 511).filter((each) => each % 11 === 0)) {
      const open = FULL.filter((tile) => mask & (1 << (tile - 1)));
      for (const roll of [null, 6, 7, 8].filter(
        (each) => each === null || fits(tiles(...open), each),
      )) {
        const [bare, hers] = (['silent', 'quiet'] as const).map((talk) =>
          hintReason(at(open, roll, goal), talk),
        );
        // The plain words begin by naming the move, where it settles the hand.
        expect(figures(hers)).toEqual(figures(bare.replace(/^.* (is safe|shuts the box)/, '')));
        wordings.add(hers.replace(/(under |over )?[\d.]+%?(\s\+\s\d)*|one die|two dice/g, '#'));
      }
    }
  }
  expect(wordings.size).toBeGreaterThanOrEqual(14);
});

test('a roll that ends a hand leaves its player stuck, and does not end the round', () => {
  const position = at([2, 4, 5, 6, 7, 8], 11);
  expect(plain(prospects(position, rankOptions(position)[0], 'he'))).toMatch(
    /A next roll of 3 or 5 would leave him stuck\.$/,
  );
  expect(prospects(position, rankOptions(position)[0], 'she')).toMatch(/leave her stuck\.$/);
});

test('a choice of dice is spoken of as rolling them', () => {
  const position = at([1], null);
  expect(rankOptions(position).map((option) => prospects(position, option, 'he'))).toEqual([
    'Rolling one die gives an expected score of 0.83. A next roll of 2 to 6 on one die would leave him stuck.',
    'Rolling two dice gives an expected score of 1.00. A next roll of 2 to 12 would leave him stuck.',
  ]);
});

test.each([
  [0.0004, 'less than one round in 1,000'],
  [0.021, 'about one round in 50'],
  [0.08, 'about one round in 13'],
  [0.365, 'about one round in three'],
  [0.41, 'about two rounds in five'],
  [0.5, 'about one round in two'],
  [0.72, 'about seven rounds in ten'],
  [0.97, 'almost the whole round'],
  [1, 'the whole round'],
])('a share of %d is said as “%s”', (share, words) => {
  expect(costText(share, 'share')).toBe(`On average that costs ${words}.`);
});
