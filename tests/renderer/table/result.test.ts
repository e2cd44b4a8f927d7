import { describe, expect, test } from 'vitest';
import { lineFor } from '../../../renderer/services/play/sending.ts';
import { tellTale } from '../../../renderer/components/tale-dialog.ts';
import { taleOf } from '../../../renderer/services/heard/tales-told.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { range } from '../../../shared/lists.ts';
import { MAT_IDS } from '../../../shared/mats/mats.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { FIRST_PERSON, unnamedPerson } from '../../../shared/household/people.ts';
import { refuse } from '../../../shared/result.ts';
import { newGame, recordOf } from '../../../shared/rules/game.ts';
import { moodOf } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { choicesAt } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import {
  gameAfter,
  HAND_OF,
  MATCH,
  NOON,
  onOwnDice,
  perfectGame,
  SOLO,
} from '../../shared/known-games.ts';
import { batchingBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { openPage } from '../support/page.ts';
import { Player, restart, sitDown } from '../support/table.ts';

const RANDOM = { ...SOLO, dice: { kind: 'random', code: '0'.repeat(32) } };

/** Makes a game's last move at the table. */
async function finish(game, bridge = batchingBridge(), settings = {}) {
  const player = await sitDown(game.header, settings, game.actions.slice(0, -1), bridge);
  player.playUntil();
  await answered();
  return player;
}

async function comeBack(player) {
  player.leave();
  const again = new Player(player.page);
  await answered();
  return again;
}

const wasCheered = ({ page }) => page.sounded.flat().some((cue) => cue.kind === 'win');

test('a Solo game can be sent as a challenge, and level with Marge is gold', async () => {
  const player = await finish(perfectGame(SOLO));
  expect(player.model.result.sharing).toEqual({ dailyResult: undefined, answering: undefined });
  expect(lineFor(player.page, player.game)).toBe(
    'shut-the-box:9-tiles/10+7+18+6+14/marge1962/7e9a1161aa',
  );
  expect([player.model.result.isWin, wasCheered(player)]).toEqual([true, true]);
});

test('a game that ends on a shut box has its lid lifted again, on the last dice', async () => {
  const { box } = await sitDown(onOwnDice(SOLO), {}, Array(5).fill(HAND_OF[0]).flat());
  expect(box).toMatchObject({ isClosed: false, open: 0, roll: { faces: [4, 5] } });
});

test('quitting during the last throw shows the result at the next start, and only then', async () => {
  const player = await sitDown(SOLO, {}, perfectGame(SOLO).actions.slice(0, -1));
  player.table.next();
  expect(player.table.stage).toBe('throwing');
  const again = await restart(player);
  await answered();
  expect([again.table.shown.hasResult, again.model.result.news]).toEqual([
    true,
    { kind: 'mats', mats: ['first-game'] },
  ]);
  again.leave();
  expect((await openPage({}, player.page.bridge)).navigation.route).toEqual({ screen: 'home' });
});

test('a mat is announced once, however often its result is come back to', async () => {
  const player = await finish(perfectGame(SOLO));
  expect((await comeBack(player)).model.result.news).toBeUndefined();
  expect(player.page.said.filter((line) => /\bmats?\b|First Orders/.test(line))).toEqual([
    'A new beer mat: First Orders.',
  ]);
});

test('a personal best is a win, and the mats that gave way to it come with the next result', async () => {
  let poor = newGame({ ...RANDOM, id: crypto.randomUUID() } as never);
  while (poor.status === 'open')
    poor = playBy((position) => choicesAt(position).at(-1), poor, NOON);
  const bridge = batchingBridge();
  await bridge.saveGame(recordOf(poor));
  const player = await finish(perfectGame(RANDOM as never), bridge);
  const text = `A new personal best! The old one was ${totalOf(poor.hands, 1)}.`;
  const { news } = player.model.result;
  expect([news.kind, news.text(), wasCheered(player)]).toEqual(['best', text, true]);
  expect(player.page.said).toContain(text);

  const next = await finish(perfectGame({ ...SOLO, id: crypto.randomUUID() }), bridge);
  expect(next.model.result.news['mats']).toEqual(
    expect.arrayContaining(['first-game', 'flawless']),
  );
});

describe('an evening of matches', () => {
  /** Each is a letter, W or L, with her mood. It gives the player at each result. */
  async function evening(story: string, settings = {}, seen = MAT_IDS, bridge = batchingBridge()) {
    await bridge.saveHeard(seen.map((id) => `mat:${id}`));
    const players = [];
    for (const [index, match] of story.split(' ').entries()) {
      const [outcome, mood = 'sharp'] = match.split(':');
      const [yours, hers] = outcome === 'W' ? [42, 43] : [43, 42];
      const deeds = [yours, hers, hers, yours, yours, hers].flatMap((score) => HAND_OF[score]);
      const seats = [MATCH.seats[0], opponentSeat(mood as never)];
      const header = { ...onOwnDice(MATCH), id: crypto.randomUUID(), seats };
      const { actions } = gameAfter(header, ...deeds);
      await bridge.saveGame({
        header,
        actions: actions.map((each) => ({ ...each, at: each.at + index })),
      });
      const page = await openPage(settings, bridge);
      await page.navigation.go({ screen: 'table', gameId: header.id });
      players.push(new Player(page));
      await answered();
    }
    return players;
  }
  const newsAt = ({ model: { result } }) => result.news.offer ?? result.news.kind;

  test.each([
    ['L L L W L L', 'tale sleepy tale tale tale tale'],
    ['L W L W W', 'tale tale tale tale tale'],
    ['L:chatty L', 'tale sleepy'],
    ['L:sleepy L:sleepy', 'tale tale'],
    ['L L W:sleepy W:sleepy W:sleepy', 'tale sleepy tale sharp tale'],
  ])('of %s brings each offer at most once: %s', async (story, news) => {
    expect((await evening(story)).map(newsAt).join(' ')).toBe(news);
  });

  test('has her offer in her own words, until it is taken up', async () => {
    const player = await comeBack((await evening('L L')).at(-1));
    const { preferences, games, navigation } = player.page;
    expect(player.model.marge.demeanour.remark).toBe(t('marge-offer-sleepy'));
    expect(preferences.settings.mood).toBe('sharp');
    await player.model.result.rematch('sleepy');
    const { header } = games.game(navigation.route['gameId']);
    expect([moodOf(header), header.dice.kind, preferences.settings.mood]).toEqual([
      'sleepy',
      'own',
      'sleepy',
    ]);
  });

  test('has an offer to go easy on a child, in simple words, and none to stop', async () => {
    const bridge = batchingBridge();
    await bridge.savePerson({ ...unnamedPerson(FIRST_PERSON), isChild: true });
    const players = await evening('L L W:sleepy W:sleepy W:sleepy', {}, MAT_IDS, bridge);
    expect(players.map(newsAt).join(' ')).toBe('tale sleepy tale tale tale');
    expect(players[1].model.marge.demeanour.remark).toBe(t('marge-offer-to-child'));
  });

  test('has the offer without a word from her, if she never talks', async () => {
    const player = (await evening('L L', { talk: 'silent' })).at(-1);
    expect([newsAt(player), player.model.marge.demeanour.remark]).toEqual(['sleepy', undefined]);
    expect(player.page.said.join()).not.toContain('Marge says');
  });

  test('keeps a tale that gave way, or was not asked for', async () => {
    const players = await evening('W L W', {}, []);
    expect(players.map(({ model }) => model.result.news.tale ?? model.result.news.kind)).toEqual([
      'mats',
      TALES[0],
      TALES[0],
    ]);
  });
});

describe('her tales', () => {
  async function hearAfter(match: number, bridge) {
    const page = (await openPage({}, bridge)) as never;
    const game = newGame({ ...MATCH, id: MATCH.id.slice(0, -2) + (10 + match) });
    const tale = await taleOf(page, game);
    if (tale) tellTale(page, game.header.id, tale);
    return tale;
  }

  test('follow a match each, in order across restarts, and a match keeps its own', async () => {
    const bridge = batchingBridge();
    const told = [];
    for (const match of [0, 1, 0, ...range(2, TALES.length)])
      told.push(await hearAfter(match, bridge));
    expect(told).toEqual([TALES[0], TALES[1], TALES[0], ...TALES.slice(2), undefined]);
  });

  test('do not begin again if the store cannot say what was heard', async () => {
    const bridge = { ...batchingBridge(), readHeard: async () => refuse('busy') };
    expect(await hearAfter(1, bridge)).toBeUndefined();
  });
});

test('a fresh hand has nothing of the last, and her answer to a tap is of one moment', async () => {
  const player = await sitDown(MATCH, { pace: 'instant' });
  const moments = new Map();
  player.playUntil(() => {
    const { shown } = player.table;
    moments.set(`${shown.index} ${shown.game.actions.length}`, player.model.marge.demeanour.moment);
    return shown.index === 1;
  });
  expect(player.prompt).toBe(
    'Marge’s turn to roll. The open tiles add up to 45. The score to beat is 10.',
  );
  expect(new Set(moments.values()).size).toBe(moments.size);
});
