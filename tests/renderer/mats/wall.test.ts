import { expect, test } from 'vitest';
import { everyKeepsake, firstKeepsake } from '../../../renderer/services/keepsakes.ts';
import { firstToShow, matAfterKey } from '../../../renderer/screens/mats/moves.ts';
import { makeServices } from '../../../renderer/services/index.ts';
import { earnedBy, markMatsSeen } from '../../../renderer/services/heard/mat-news.ts';
import { systemClock } from '../../../renderer/services/clock.ts';
import { matNearness } from '../../../renderer/words/mats/tasks.ts';
import type { Bridge } from '../../../shared/bridge.ts';
import { isHeardItem } from '../../../shared/heard.ts';
import { FINISHES } from '../../../shared/mats/finishes.ts';
import { MAT_IDS, matThatUnlocks } from '../../../shared/mats/mats.ts';
import { refuse, unwrap } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { inTurn, solo } from '../../main/store/mats/known.ts';
import { storeBridge } from '../support/bridge.ts';

const pageOn = (bridge) => makeServices(bridge, systemClock);

async function played(...numbers) {
  const bridge = storeBridge() as never as Bridge;
  const games = inTurn(numbers.map((number) => solo(number)));
  for (const game of games) unwrap(await bridge.saveGame(recordOf(game)));
  return { bridge, ids: games.map(({ header }) => header.id) };
}

test('a game is credited only with the mats that it was first to earn', async () => {
  const { bridge, ids } = await played(3, 1, 3);
  const wall = unwrap(await bridge.mats());
  expect(ids.map((id) => earnedBy(wall, id))).toEqual([
    ['first-game', 'flawless'],
    ['first-box', 'under-30'],
    [],
  ]);
});

test('mats are news until they have been shown, across restarts', async () => {
  const { bridge } = await played(3, 1);
  expect((await firstKeepsake(pageOn(bridge))).line).toBe('4 new beer mats');
  await markMatsSeen(pageOn(bridge), ['first-game', 'flawless', 'under-30']);
  expect((await firstKeepsake(pageOn(bridge))).line).toBe('A new beer mat: Lid Down');
});

test.each(['mats', 'readHeard'])('there is no news while %s cannot be read', async (call) => {
  const { bridge } = await played(3);
  const page = pageOn({ ...bridge, [call]: async () => refuse('busy') });
  expect((await firstKeepsake(page))?.isNews).toBeUndefined();
});

test('Your corner opens with the first thing in it, and then has Practice too', async () => {
  const page = pageOn((await played()).bridge);
  expect(await firstKeepsake(page)).toBeUndefined();
  page.heard.add('tale:the-corner-table');
  expect(await firstKeepsake(page)).toEqual({ screen: 'tales', line: '1 heard' });
  expect((await everyKeepsake(page)).map(({ screen }) => screen)).toEqual([
    'tales',
    'practice',
    'course',
  ]);
});

test('the wall opens at what is new, or else at the mat that is nearest', async () => {
  const { bridge } = await played(3, 1);
  const wall = unwrap(await bridge.mats());
  expect(firstToShow(wall, ['under-30'])).toBe('under-30');
  expect(firstToShow(wall, [])).toBe('steady-hand');
  expect(matNearness(wall.find(({ id }) => id === 'steady-hand'))).toBe(
    'Your best is 4 of 5 rounds.',
  );
});

test('the arrow keys move by mats and by rails, and stop at the ends', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'End', 'Tab'];
  expect(keys.map((key) => matAfterKey('first-game', key))).toEqual([
    'first-game',
    'first-box',
    'first-game',
    'first-win',
    'fifty-golds',
    undefined,
  ]);
});

test('every mat can be remembered as seen', () => {
  expect(MAT_IDS.filter((id) => !isHeardItem(`mat:${id}`))).toEqual([]);
});

test('all but the house’s own wood, baize and dice are unlocked by a mat', () => {
  const free = Object.values(FINISHES)
    .flat()
    .filter((fitting) => !matThatUnlocks(fitting));
  expect(free).toEqual(['walnut', 'green', 'bone']);
});
