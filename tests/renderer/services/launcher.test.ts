import { expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { nextDice, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC, LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { gameAfter, rolling, SOLO } from '../../shared/known-games.ts';
import { openPage } from '../support/page.ts';

const onTable = ({ games, navigation }) => games.game(navigation.route.gameId);

async function withOneRoll(start) {
  const page = await openPage();
  await start(page.launcher);
  const game = onTable(page);
  page.games.play(game.header.id, { kind: 'roll', dice: nextDice(game, 2) });
  return { ...page, id: game.header.id };
}

test('asks before abandoning a game, and a new one with no roll leaves no trace', async () => {
  const { launcher, questions, games, bridge, id } = await withOneRoll((each) =>
    each.start(classicSetup('solo')),
  );
  const answering = (answer) => {
    const started = launcher.start(classicSetup('solo'));
    questions.answer(answer);
    return started;
  };
  await answering(false);
  expect(games.unfinished('solo').header.id).toBe(id);
  await answering(true);
  expect(games.unfinished('solo')).toBeUndefined();
  expect((await bridge.readGame(id)).value.actions.at(-1).kind).toBe('abandon');
  expect((await bridge.overview(0)).value.unfinished).toEqual([]);
});

test('abandons the game that it asked about, not one that turned up meanwhile', async () => {
  const { launcher, questions, games, bridge, clock, id } = await withOneRoll((each) =>
    each.start(classicSetup('solo')),
  );
  const started = launcher.start(classicSetup('solo'));
  const { header, actions } = recordOf(gameAfter(SOLO, rolling(4, 6)));
  clock.advance(1000);
  await bridge.saveGame({ header, actions: actions.map((each) => ({ ...each, ...clock.now() })) });
  await games.refresh();
  questions.answer(true);
  await started;
  const latestOf = async (gameId) => (await bridge.readGame(gameId)).value.actions.at(-1).kind;
  expect([await latestOf(id), await latestOf(SOLO.id)]).toEqual(['abandon', 'roll']);
});

test('Play again keeps the rules, format and seats, on new dice', async () => {
  const page = await openPage();
  await page.launcher.start({ ...classicSetup('match'), mood: 'sleepy' });
  const first = onTable(page).header;
  await page.launcher.playAgain(first);
  const second = onTable(page).header;
  expect({ ...second, id: first.id, dice: first.dice }).toEqual(first);
  expect(second.dice.code).not.toBe(first.dice.code);
});

test('with the little box chosen, Solo and Play Marge use it, and the daily box and a code do not', async () => {
  const page = await openPage({ littleBox: true });
  const { launcher, navigation, statisticsView } = page;
  expect(navigation.rulesInForce).toEqual(LITTLE_BOX);
  const played = [];
  for (const start of [
    () => launcher.quickStart('solo'),
    () => launcher.quickStart('match'),
    () => launcher.openDaily(),
    () => launcher.quickStart('solo', { kind: 'code', code: 'pub66' }),
  ]) {
    await start();
    played.push(onTable(page).header.rules);
  }
  expect(played).toEqual([LITTLE_BOX, LITTLE_BOX, CLASSIC, CLASSIC]);

  statisticsView.startAfresh({}, LITTLE_BOX, page.household.playing);
  expect(statisticsView.view.rules).toEqual(LITTLE_BOX);
  statisticsView.change({ rules: CLASSIC });
  statisticsView.startAfresh({}, LITTLE_BOX, page.household.playing);
  expect(statisticsView.view.rules).toEqual(CLASSIC);
});
