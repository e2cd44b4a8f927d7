import { expect, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { seatName } from '../../../renderer/words/names.ts';
import { rivalryText } from '../../../renderer/words/coaching/summary.ts';
import { standingText } from '../../../renderer/words/table/narration.ts';
import { byPlace, placeText, showingText } from '../../../renderer/words/table/placings.ts';
import { KNOCKOUT } from '../../../shared/formats/index.ts';
import { recordOf, seatOf } from '../../../shared/rules/game.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  MATCH,
  onOwnDice,
  perfectGame,
  SOLO,
} from '../../shared/known-games.ts';
import { openPage } from '../support/page.ts';

const anew = (header) => perfectGame({ ...header, id: crypto.randomUUID() });
const BEST = anew({ ...SOLO, dice: { kind: 'random', code: '0'.repeat(32) } });

async function summaryAmong(game, ...others) {
  const page = await openPage();
  for (const each of [...others, game]) await page.bridge.saveGame(recordOf(each));
  return summaryOf(page as never, game);
}

test('a Solo game has its turning point, and is set beside the best', async () => {
  expect(await summaryAmong(anew(SOLO), BEST)).toEqual([
    'It turned in round 3, when your roll of 11 fitted nothing.',
    `Your best is ${totalOf(BEST.hands, 1)}.`,
  ]);
});

test('a best is not quoted beside a lower total that cannot replace it', async () => {
  const nought = gameAfter(onOwnDice(SOLO), ...Array(5).fill(HAND_OF[0]).flat());
  expect(await summaryAmong(nought, BEST)).toEqual([expect.stringMatching(/^It turned/)]);
});

test('a match is added to the record, unless it was among friends', async () => {
  const won = anew({ ...MATCH, dice: { kind: 'given', code: 'pub66' } });
  expect(await summaryAmong(won, anew(MATCH), anew(MATCH))).toContain(
    'Your matches stand at 1 to you, and 2 to her.',
  );
  const { seats } = friends('Marge');
  expect(await summaryAmong(anew({ ...MATCH, seats: [...seats, MATCH.seats[1]] }))).toEqual([
    expect.stringMatching(/^It turned/),
  ]);
});

test('a record against Marge says so when it is that of another mood or other rules', () => {
  const told = (tiles, mood) =>
    rivalryText({ rules: { ...SOLO.rules, tiles }, mood }, { won: 1, lost: 0 });
  expect([told(12, 'sharp'), told(9, 'sleepy'), told(12, 'chatty')]).toEqual([
    'Under these rules, your matches stand at 1 to you, and 0 to her.',
    'In this mood, your matches stand at 1 to you, and 0 to her.',
    'In this mood and under these rules, your matches stand at 1 to you, and 0 to her.',
  ]);
});

const amongFriends = (names, format, scores) =>
  gameAfter(
    { ...onOwnDice(friends(...names)), format },
    ...scores.flatMap((score) => HAND_OF[score]),
  );
const placings = (game) =>
  byPlace(game).map((each) =>
    `${placeText(game, each)} ${seatName(seatOf(game.header, each))}: ${showingText(game, each)}`.trim(),
  );

test('friends are listed by place, and an outright win makes nobody second', () => {
  const names = ['Ada', 'Bo', 'Cy', 'Di'];
  const pubRound = { kind: 'rounds', wins: 1, outright: true };
  expect(
    placings(amongFriends(names.slice(0, 3), { kind: 'totals', rounds: 1 }, [43, 0, 42])),
  ).toEqual(['1st Bo: Total 0', '2nd Cy: Total 42', '3rd Ada: Total 43']);
  expect(placings(amongFriends(names, pubRound, [43, 42, 0]))).toEqual([
    '1st Cy: Score 0',
    'Bo: Score 42',
    'Ada: Score 43',
    'Di: No turn',
  ]);
});

test('a Knockout’s winner is never out, though the last two passed the limit together', () => {
  const game = amongFriends(['Ada', 'Bo'], KNOCKOUT, [43, 42, 43, 43]);
  expect(placings(game)).toEqual(['1st Bo: Total 85', '2nd Ada: Out in round 2']);
  expect(standingText(game)).toBe('Totals: Ada 86 (out), Bo 85.');
});
