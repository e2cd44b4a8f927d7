import { expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { perfectGame, rolling, SOLO } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { openPage } from '../support/page.ts';

const TABLE = { screen: 'table', gameId: SOLO.id };
const REVIEW = { screen: 'review', gameId: SOLO.id };

async function visit(...routes) {
  const page = await openPage();
  await page.bridge.saveGame(recordOf(perfectGame(SOLO)));
  for (const route of routes) await page.navigation.go(route.screen ? route : { screen: route });
  return page;
}

async function wayBack({ navigation }) {
  const screens = [];
  while (navigation.previous) {
    await navigation.back();
    screens.push(navigation.route.screen);
  }
  return screens;
}

test('Back retraces the way: from How to play to the review, the result and Home', async () => {
  expect(await wayBack(await visit(TABLE, REVIEW, 'help'))).toEqual(['review', 'table', 'home']);
});

test('a screen is on the way back once, however often it was visited', async () => {
  const page = await visit(TABLE, REVIEW, 'statistics', 'help', 'statistics', REVIEW, REVIEW);
  expect(await wayBack(page)).toEqual(['statistics', 'help', 'table', 'home']);
});

test('nothing lies behind Home', async () => {
  const { navigation } = await visit(TABLE, 'help', 'home');
  await navigation.back();
  expect([navigation.route, navigation.previous]).toEqual([{ screen: 'home' }, undefined]);
});

test('a game that is slow to open does not overrule a later command', async () => {
  const { navigation } = await visit();
  await Promise.all([navigation.go(TABLE), navigation.go({ screen: 'help' })]);
  expect(navigation.route).toEqual({ screen: 'help' });
});

test('a game that has gone is explained, and does not block the way back', async () => {
  const page = await visit(TABLE, 'statistics');
  await page.games.refresh();
  page.bridge.readGame = async () => ({ ok: false, refusal: 'no-such-game' });
  void page.navigation.back();
  await answered();
  expect(page.questions.current.heading).toBe('That game could not be opened');
  expect(await wayBack(page)).toEqual(['home']);
});

test('a game with no roll yet is still there after a look at the rules', async () => {
  const { launcher, navigation, games } = await openPage();
  await launcher.start({
    ...classicSetup('solo'),
    rules: { tiles: 10, oneDie: 'never', scoring: 'sum' },
  });
  const { route } = navigation;
  await navigation.go({ screen: 'help' });
  expect(navigation.rulesInForce).toEqual({ tiles: 10, oneDie: 'never', scoring: 'sum' });
  await games.refresh();
  await navigation.back();
  expect(navigation.route).toBe(route);
});

test('the app reopens at the table if it was left there, and otherwise at Home', async () => {
  const first = await openPage();
  first.games.begin(SOLO);
  first.games.play(SOLO.id, rolling(4, 6));
  await first.navigation.go(TABLE);
  const second = await openPage({}, first.bridge);
  expect(second.navigation.route).toEqual(TABLE);
  await second.navigation.go({ screen: 'home' });
  const third = await openPage({}, first.bridge);
  expect(third.navigation.route).toEqual({ screen: 'home' });
  expect(third.games.unfinished('solo').header.id).toBe(SOLO.id);
});
