import { expect, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/table/result/summary.ts';
import { RESULTS } from '../../../renderer/words/table/results.ts';
import { newGame, recordOf } from '../../../shared/rules/game.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { choicesAt } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import {
  friends,
  HAND_OF,
  MATCH,
  NOON,
  onOwnDice,
  perfectGame,
  SOLO,
} from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { restart, sitDown } from '../support/table.ts';

async function summaryAfterPlay(player) {
  player.playUntil();
  await answered();
  return player.model.summary;
}

test('a Solo game is set beside Marge’s on the same dice, and can be sent as a challenge', async () => {
  expect(await summaryAfterPlay(await sitDown(SOLO))).toEqual({
    record: undefined,
    notes: [
      { name: 'Accuracy', text: expect.stringMatching(/^100%: the best move in (\d+) of \1\.$/) },
      { name: 'Turning point', text: 'Round 3: your roll of 11 fitted nothing.' },
    ],
    lines: ['Marge would have scored 55 with these dice.'],
    copies: [
      { label: 'Copy challenge', text: 'shut-the-box:9-tiles/10+7+18+6+14/marge1962/7e9a1161aa' },
    ],
  });
});

test.each([
  [56, 'You beat the challenge of 56.'],
  [55, 'You tied the challenge of 55.'],
  [54, 'The challenge of 54 stands.'],
])('a challenge with only its total of %i is judged, after a restart too', async (total, line) => {
  const player = await sitDown(SOLO);
  await player.page.bridge.saveChallenge({ gameId: SOLO.id, total, scores: null });
  player.next();
  expect((await summaryAfterPlay(await restart(player))).lines).toEqual([line]);
});

test('a personal best that falls is told, and celebrated', async () => {
  const header = { ...SOLO, dice: { kind: 'random', code: '0'.repeat(32) } };
  let poor = newGame({ ...header, id: crypto.randomUUID() });
  while (poor.status === 'open')
    poor = playBy((position) => choicesAt(position).at(-1), poor, NOON);
  const player = await sitDown(header);
  await player.page.bridge.saveGame(recordOf(poor));
  const record = `A new personal best! The old one was ${totalOf(poor.hands, 1)}.`;
  expect((await summaryAfterPlay(player)).record).toBe(record);
  const news = player.page.said.findLast((line) => !line.startsWith('Marge says: '));
  expect([news, player.page.sounded.at(-1)]).toEqual([
    expect.stringContaining(record),
    [{ kind: 'win', at: 0 }],
  ]);
});

test('friends who did not win are listed by place', async () => {
  const deeds = Array(5).fill([HAND_OF[43], HAND_OF[0], HAND_OF[42]].flat()).flat();
  const player = await sitDown(onOwnDice(friends('Ada', 'Bo', 'Cy')), {}, deeds);
  expect(player.model.summary.lines).toEqual(['2nd Cy, 210 · 3rd Ada, 215']);
  // It was over before this visit, so nothing is celebrated.
  expect(player.page.sounded).toEqual([]);
});

test('a best is not quoted beside a lower total that cannot replace it', async () => {
  const player = await sitDown(onOwnDice(SOLO), {}, Array(5).fill(HAND_OF[0]).flat());
  const best = perfectGame({
    ...SOLO,
    id: crypto.randomUUID(),
    dice: { kind: 'random', code: '0'.repeat(32) },
  });
  await player.page.bridge.saveGame(recordOf(best));
  expect((await player.page.bridge.tallies(SOLO.id)).value.bestSolo).toBeGreaterThan(0);
  expect((await summaryOf(player.page, player.game)).lines).toEqual([]);
});

test('a record against Marge says so when it is that of another mood or other rules', () => {
  const told = (tiles, mood) =>
    RESULTS.rivalry({ rules: { ...SOLO.rules, tiles }, mood }, { won: 1, lost: 0 }, true);
  expect([told(12, 'sharp'), told(9, 'sleepy'), told(12, 'chatty')]).toEqual([
    'Under these rules, that makes it 1 to you, and 0 to her.',
    'In this mood, that makes it 1 to you, and 0 to her.',
    'In this mood and under these rules, that makes it 1 to you, and 0 to her.',
  ]);
});

test('a Solo total is set beside the best, and a match is added to the record', async () => {
  const solo = await sitDown(SOLO);
  const best = perfectGame({
    ...SOLO,
    id: crypto.randomUUID(),
    dice: { kind: 'random', code: '0'.repeat(32) },
  });
  await solo.page.bridge.saveGame(recordOf(best));
  expect((await summaryAfterPlay(solo)).lines).toContain(`Your best is ${totalOf(best.hands, 1)}.`);

  const match = await sitDown({ ...MATCH, dice: { kind: 'given', code: 'pub66' } });
  for (const _ of [1, 2])
    await match.page.bridge.saveGame(recordOf(perfectGame({ ...MATCH, id: crypto.randomUUID() })));
  expect((await summaryAfterPlay(match)).lines).toEqual(['That makes it 1 to you, and 2 to her.']);
});
