import { expect, test } from 'vitest';
import { amountText, prospects } from '../../../renderer/words/coach.ts';
import { hintReason } from '../../../renderer/words/hint.ts';
import { range } from '../../../shared/lists.ts';
import { LEAD, reply, SCORE, type Goal } from '../../../shared/rules/goal.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { fits, tiles } from '../../../shared/rules/tiles.ts';
import { rankOptions, type Position } from '../../../shared/strategy/options.ts';

function at(open: number[], roll: number | null, goal: Goal = SCORE): Position {
  return { rules: CLASSIC, goal, open: tiles(...open), roll };
}

const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const plain = (text: string): string => text.replaceAll('\u00A0', ' ');

test.each([
  [at([2, 3], 5), '2 + 3 shuts the box.'],
  [at([1, 4, 5, 6], 11, reply(6)), '5 + 6 is safe: 5 beats 6.'],
  [at([2, 9], 9), 'There is no other choice.'],
  // One die makes 1, 2 or 3 half the time; two dice make 2 or 3 three times in 36.
  [at([1, 2], null), 'The next roll fits 50% of the time, against 8% with two dice.'],
  [at(FULL, 9), 'You score 7.36 on average, against 13.37 with 1 + 8.'],
  [at(FULL, 9, reply(0)), 'Your chance to tie is 14.5%, against 6.5% with 1 + 8.'],
  [at(FULL, 9, reply(10)), 'Your chance to win is 70.4%, against 35.4% with 1 + 8.'],
])('a hint gives one reason, the plainest that is true: %#', (position, reason) => {
  expect(plain(hintReason(position, 'silent'))).toBe(reason);
});

test('in Marge’s words, a hint gives the same figures in the same order', () => {
  const figures = (text: string) => text.match(/\d+(\.\d+)?%?|one die|two dice/g) ?? [];
  const wordings = new Set();
  for (const goal of [SCORE, LEAD, reply(0), reply(12)]) {
    for (const mask of range(1, 511).filter((each) => each % 5 < 2)) {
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
  expect(plain(prospects(position, rankOptions(position)[0], 'you'))).toMatch(
    /A next roll of 3 or 5 would leave you stuck\.$/,
  );
  expect(prospects(position, rankOptions(position)[0], 'her')).toMatch(/leave her stuck\.$/);
});

test('a choice of dice is spoken of as rolling them', () => {
  const position = at([1], null);
  expect(rankOptions(position).map((option) => prospects(position, option, 'you'))).toEqual([
    'Rolling one die gives an expected score of 0.83. A next roll of 2 to 6 on one die would leave you stuck.',
    'Rolling two dice gives an expected score of 1.00. A next roll of 2 to 12 would leave you stuck.',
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
  expect(amountText(share, 'share')).toBe(words);
});
