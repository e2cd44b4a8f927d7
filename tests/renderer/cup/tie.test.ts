import { expect, test, vi } from 'vitest';
import { drawOf } from '../../../renderer/screens/cup/draw.ts';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { tipFor } from '../../../renderer/words/cup/guests.ts';
import { lapseText } from '../../../renderer/words/cup/lapses.ts';
import { voiceOf } from '../../../renderer/words/cup/voices.ts';
import { friendName, gameName } from '../../../renderer/words/names.ts';
import { resultOf } from '../../../renderer/words/table/narration.ts';
import { lapsesSoFar } from '../../../shared/cup/lapses.ts';
import { tiesOf } from '../../../shared/cup/ties.ts';
import { range } from '../../../shared/lists.ts';
import { newGame, recordOf, wasHelped } from '../../../shared/rules/game.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { listTiles, tiles } from '../../../shared/rules/tiles.ts';
import { choicesAt } from '../../../shared/strategy/options.ts';
import { tieEnding, tieHeader, wholeCup } from '../../shared/cup/played-ties.ts';
import { NOON } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { NO_TIPS, openPage } from '../support/page.ts';
import { Player, restart, sitDown } from '../support/table.ts';

const [GARY, DOREEN] = tiesOf(1);
const wordsOf = (lines) => lines.map(([, words]) => words);

async function seated(player: Player) {
  await vi.waitFor(() => expect(player.model.tie).toBeDefined());
  return player;
}

async function atResult(game) {
  const player = await seated(await sitDown(game.header, {}, game.actions));
  await answered();
  return player;
}

test('Marge tips you off, and shows each lapse only once your own round is chalked', async () => {
  const game = tieEnding(GARY, ['won']);
  const player = await seated(await sitDown(game.header));
  const { model, table, page } = player;
  expect(model.tie.note).toBe(tipFor(GARY));
  expect(wordsOf(voiceOf('gary', 'greeting'))).toContain(model.tie.remark);
  const notes = new Map();
  player.playUntil(() => {
    const { note } = model.tie;
    if (note && note !== tipFor(GARY)) {
      expect(table.shown.chalked.hands[table.shown.index].phase).toBe('over');
      notes.set(table.hand.round, note);
    }
    return false;
  });
  const expected = lapsesSoFar(game).map((lapse) => [
    lapse.round,
    lapseText({ cup: 1, against: 'gary' }, lapse),
  ]);
  expect(expected).not.toEqual([]);
  expect([...notes]).toEqual(expected);
  expect(page.said).toEqual(
    expect.arrayContaining([...notes.values(), `Gary says: ${model.tie.remark}`]),
  );
  expect(wordsOf(voiceOf('gary', 'beaten'))).toContain(model.tie.remark);
  expect(page.said.filter((line) => line.startsWith('Marge says'))).toEqual([]);
  expect(await summaryOf(page, player.game)).toContain(
    `Round ${expected[0][0]}. ${expected[0][1]}`,
  );
});

test('a lapse is told as its moment and its price', () => {
  const shut = (...numbers) => ({ kind: 'tiles', tiles: tiles(...numbers) });
  const [one, two] = [1, 2].map((count) => ({ kind: 'dice', count }));
  const lapses = [
    { position: { roll: 7 }, made: shut(3, 4), best: shut(7), cost: 6 },
    { position: { roll: null, open: tiles(4, 6) }, made: one, best: two, cost: -1 },
  ];
  expect(
    lapses.map((lapse) =>
      lapseText({ cup: 1, against: 'meena' }, lapse as never).replaceAll('\u00A0', ' '),
    ),
  ).toEqual([
    'On a roll of 7, Meena shut 3 + 4, not 7. The habit cost 6 points.',
    'With 4 and 6 left, Meena rolled one die, not two dice. By luck, it saved 1 point.',
  ]);
});

test('with talk off, a guest says nothing, and the tip is still there', async () => {
  const { model, page } = await seated(await sitDown(tieHeader(DOREEN), { talk: 'silent' }));
  expect([model.tie.remark, model.tie.note]).toEqual([undefined, tipFor(DOREEN)]);
  expect(page.said.filter((line) => line.includes(' says: '))).toEqual([]);
});

test('level is a win that leads on to the Cup, and a lost tie is played again on new dice', async () => {
  const level = await atResult(tieEnding(GARY, ['tied']));
  expect(resultOf(level.game, level.table.duel).heading).toBe('Level, and through');
  expect(level.model.result.isWin).toBe(true);
  level.next();
  await answered();
  expect(level.page.navigation.route).toEqual({ screen: 'cup' });

  const lost = await atResult(tieEnding(GARY, ['lost']));
  expect(resultOf(lost.game, lost.table.duel).heading).toBe('Gary wins the tie');
  expect(lost.model.result.isWin).toBe(false);
  const before = lost.game.header;
  lost.next();
  await answered();
  const { header } = lost.page.games.game(lost.page.navigation.route['gameId']);
  expect(header).toEqual({ ...before, id: header.id, dice: header.dice });
  expect(header.dice).not.toEqual(before.dice);
});

test('a tie’s result has no challenge and no best under a house rule, and its Review no turning point', async () => {
  const lost = tieEnding(GARY, ['lost']);
  const later = { ...NOON, at: NOON.at + 60_000 };
  const won = range(1, 20)
    .map((seed) => tieEnding(GARY, ['won'], { seed: `${seed}`, at: later }))
    .find(({ hands }) => totalOf(hands, 1) < totalOf(lost.hands, 1));
  const player = await seated(await sitDown(won.header, {}, won.actions.slice(0, -1)));
  const { page, model, table } = player;
  await page.bridge.saveGame(recordOf(lost));
  player.playUntil();
  await answered();
  expect((await page.bridge.fallenRecord(won.header.id)).value).toMatchObject({
    kind: 'solo-total',
  });
  expect(model.result.news.kind).toBe('mats');
  expect(model.result.sharing).toBeUndefined();
  expect((await summaryOf(page, player.game, table.duel)).join()).not.toContain('It turned');
});

test('the harder Cup gives no hint, odds or tutor, and leaves the settings alone', async () => {
  const header = tieHeader({ cup: 2, against: 'marge' });
  const player = await seated(await sitDown(header, { odds: true, tutor: true }));
  const { table, page } = player;
  player.next();
  table.hint();
  expect(player.prompt).toContain('There is no help in the harder Cup.');
  expect(table.showsOdds).toBe(false);
  // The smallest tiles, which a tutor would query.
  player.shut(...listTiles(choicesAt(table.position).at(-1)['tiles']));
  expect(await player.stored()).toEqual(['roll', 'shut']);
  expect(wasHelped(player.game)).toBe(false);
  expect(page.preferences.settings).toMatchObject({ odds: true, tutor: true });
});

test('a tie and a Solo game abandon neither the other, and a tie begun again is on new dice', async () => {
  const page = await openPage(NO_TIPS);
  const ask = vi.spyOn(page.questions, 'ask').mockResolvedValue(true);
  async function rollOnce(start: Promise<void>) {
    await start;
    const player = new Player(page);
    player.next();
    player.leave();
    return player;
  }
  const solo = await rollOnce(page.launcher.quickStart('solo'));
  const tie = await rollOnce(page.launcher.startTie(DOREEN));
  expect(ask).not.toHaveBeenCalled();
  const secondSolo = await rollOnce(page.launcher.quickStart('solo'));
  expect([solo.game.status, tie.game.status]).toEqual(['abandoned', 'open']);
  const secondTie = await rollOnce(page.launcher.startTie(DOREEN));
  expect(ask.mock.calls.map(([question]) => question().heading)).toEqual([
    'Abandon your game?',
    'Abandon your tie?',
  ]);
  expect([secondSolo.game.status, tie.game.status]).toEqual(['open', 'abandoned']);
  expect(secondTie.game.header.dice).not.toEqual(tie.game.header.dice);

  const resumed = await seated(await restart(secondTie));
  expect(gameName(resumed.game.header)).toBe('Estuary Cup · Against Doreen · 12 tiles');
  expect(wordsOf(voiceOf('doreen', 'resuming'))).toContain(resumed.model.tie.remark);
});

test('the screen shows a won Cup until the next is begun, and resumes only the next tie', async () => {
  const { bridge } = await openPage();
  const passed = async () => (await bridge.cup()).value.passed;
  expect(drawOf(await passed(), undefined)).toMatchObject({ next: GARY, won: undefined });
  for (const game of wholeCup(1)) await bridge.saveGame(recordOf(game));
  const stale = newGame(tieHeader(DOREEN));
  expect(drawOf(await passed(), stale)).toMatchObject({ won: 1, underWay: undefined });
  const underWay = newGame(tieHeader({ cup: 2, against: 'gary' }));
  const draw = drawOf(await passed(), underWay);
  expect(draw).toMatchObject({ won: undefined, underWay });
  expect(draw.ties).toEqual(tiesOf(2).map((tie) => ({ tie, passed: undefined })));
});

test('a friend may be called Colin without a tag, since no guest sits among friends', () => {
  expect(friendName('Colin')).toBe('Colin');
});
