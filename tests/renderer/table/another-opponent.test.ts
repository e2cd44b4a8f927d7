// The list is the one place that knows who can be played, so here it is given one more entry,
// and the catalogue his names.
import * as v from 'valibot';
import { afterAll, expect, test, vi } from 'vitest';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

vi.resetModules();
vi.doMock('../../../shared/opponents/list.ts', async (original) => {
  const { OPPONENTS } = await original<typeof import('../../../shared/opponents/list.ts')>();
  return { OPPONENTS: [...OPPONENTS, LEN] };
});
afterAll(() => {
  vi.doUnmock('../../../shared/opponents/list.ts');
  vi.resetModules();
});

const { choicesAt } = await import('../../../shared/strategy/options.ts');
const smallTilesFirst = (position) => choicesAt(position).at(-1);
const LEN = {
  id: 'len',
  gender: 'he',
  portrait: 'len-portrait',
  moods: [{ id: 'fiddly', choose: smallTilesFirst }],
};

// The modules are new, and so is the catalogue.
await import('../../catalogues.ts');
const { learn } = await import('../../../shared/language/translate.ts');
learn({ language: 'en', text: 'opponent-len = Len\nopponent-mood-fiddly = Fiddly Len' });

const { history } = await import('../../../main/store/figures/lists/games.ts');
const { statistics } = await import('../../../main/store/figures/statistics.ts');
const { summaryOf } = await import('../../../renderer/screens/review/summary.ts');
const { gameName, friendName } = await import('../../../renderer/words/names.ts');
const { gameText } = await import('../../../renderer/words/statistics/history.ts');
const { playerName } = await import('../../../renderer/words/statistics/league.ts');
const { roundEnding } = await import('../../../renderer/words/table/narration.ts');
const { rivalIn } = await import('../../../shared/duels/duel.ts');
const { opponentSeat } = await import('../../../shared/opponents/index.ts');
const { recordOf } = await import('../../../shared/rules/game.ts');
const { HeaderSchema } = await import('../../../shared/rules/record-schema.ts');
const { bestChoice } = await import('../../../shared/strategy/options.ts');
const { playBy, soloBy } = await import('../../../shared/strategy/play-out.ts');
const { ALL_TIME, storeOf } = await import('../../main/store/scratch.ts');
const { friends, gameAfter, MATCH, NOON, perfectGame, SOLO } =
  await import('../../shared/known-games.ts');
const { answered } = await import('../support/clock.ts');
const { restart, sitDown } = await import('../support/table.ts');

const SEAT = opponentSeat('fiddly' as never);
const AGAINST_LEN = { ...MATCH, seats: [{ kind: 'owner', person: FIRST_PERSON } as const, SEAT] };
const moves = ({ hands }) => hands.map(({ turns }) => turns.map(({ dice, shut }) => [dice, shut]));

test('a whole match is played against him, across a restart, and stored', async () => {
  const first = await sitDown(AGAINST_LEN);
  first.playUntil(() => first.table.stage === 'opponent');
  first.table.roll(2);
  expect(first.prompt).toContain('It is Len’s turn.');
  const player = await restart(first);
  player.playUntil();
  await answered();

  let expected = gameAfter(AGAINST_LEN);
  while (expected.status === 'open')
    expected = playBy(
      expected.hands.at(-1).seat === 1 ? bestChoice : smallTilesFirst,
      expected,
      NOON,
    );
  expect(moves(player.game)).toEqual(moves(expected));
  expect(moves(expected)).not.toEqual(moves(perfectGame(MATCH)));

  const { bridge, said } = player.page;
  expect((await bridge.readGame(MATCH.id)).value).toEqual(recordOf(player.game));
  expect(said.join(' ')).toContain('Len shuts');
  expect(await summaryOf(player.page, player.game)).toContain(
    'Your matches stand at 1 to you, and 0 to him.',
  );
  expect([...first.page.said, ...said].filter((line) => line.includes('Marge'))).toEqual([]);

  const next = { gameId: crypto.randomUUID(), rules: MATCH.rules, mood: 'sharp' };
  expect((await bridge.recollection(next)).value).toMatchObject({
    gamesPlayed: 1,
    hasPlayedHer: false,
    record: { won: 0, lost: 0 },
  });
});

test('his games go under his own name in History, the records and the league', () => {
  const company = { ...SOLO, id: crypto.randomUUID(), seats: [...friends('Len').seats, SEAT] };
  const { database } = storeOf([AGAINST_LEN, company].map(perfectGame));
  const query = { sort: 'date', descending: true, start: { row: 0 }, only: {} } as const;
  expect(
    history(database, FIRST_PERSON, { ...query, filter: ALL_TIME }).rows.map(gameText),
  ).toEqual(['Against Len · Given code']);
  expect(gameName(AGAINST_LEN)).toBe('Against Len · Given code');
  expect(statistics(database, FIRST_PERSON, ALL_TIME).matchRecords.map(({ mood }) => mood)).toEqual(
    ['fiddly'],
  );
  const { league } = statistics(database, FIRST_PERSON, { ...ALL_TIME, mode: 'friends' });
  expect(league.map(({ name }) => playerName(name)).sort()).toEqual(['Len', 'Len (friend)']);
  expect(friendName('Leonard')).toBe('Leonard');
});

test('he can be the rival in a duel', () => {
  const rival = rivalIn(SEAT.mood, SOLO.rules, 'marge1962');
  const his = soloBy(smallTilesFirst, SOLO.rules, 'marge1962').hands.map((hand) => hand['score']);
  expect(rival.scores).toEqual(his);
  const duel = { occasion: 'daily', rivals: [rival], challenges: [] } as const;
  expect(roundEnding(perfectGame(SOLO), 4, duel)).toBe(`Len scored ${his[4]}.`);
});

test('no seat has one opponent in another’s mood', () => {
  const accepts = (seat) =>
    v.is(HeaderSchema, { ...MATCH, seats: [{ kind: 'owner', person: FIRST_PERSON }, seat] });
  expect([SEAT, { ...SEAT, mood: 'sharp' }, { ...SEAT, id: 'marge' }].map(accepts)).toEqual([
    true,
    false,
    false,
  ]);
});
