// What the pub rules ask of the store, on games that show each case plainly.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { form } from '../../../main/store/figures/form.ts';
import { history } from '../../../main/store/figures/lists/games.ts';
import { mats } from '../../../main/store/figures/mats.ts';
import { rivalry } from '../../../main/store/figures/standings/matches.ts';
import { recollection } from '../../../main/store/figures/recollection.ts';
import { records } from '../../../main/store/figures/record-book.ts';
import { roundHistory } from '../../../main/store/figures/lists/rounds.ts';
import { statistics } from '../../../main/store/figures/statistics.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { databasePath } from '../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../main/store/recovery/pages.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { range } from '../../../shared/lists.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  MARGE_IN_LEAGUE,
  MATCH,
  onOwnDice,
  perfectGame,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { everyKindOfGame } from './figures/histories.ts';
import { near } from './figures/near.ts';
import { factsOf, plainStatistics } from './figures/plain-count.ts';
import { plainForm } from './figures/plain-form.ts';
import { plainHistory, plainRecords, plainRounds } from './figures/plain-lists.ts';
import { freshDice, inTurn, match } from './mats/known.ts';
import { plainMats } from './mats/plain-count.ts';
import {
  ALL_TIME,
  backupOf,
  byId,
  expectSound,
  firstActions,
  folderOf,
  open,
  overwrite,
  pubGames,
  recordsIn,
  refusalOf,
  save,
  scratchFolder,
  storeOf,
  unwatched,
  withFile,
} from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const DIGITS = { ...CLASSIC, scoring: 'digits' };
const TAKE_BACK = { kind: 'take-back' };
const LATEST = { sort: 'date', descending: true, start: { row: 0 }, only: {} };
const AMONG_FRIENDS = { ...ALL_TIME, mode: 'friends' };
const WITH_MARGE = {
  ...friends(),
  format: MATCH.format,
  dice: freshDice(1),
  seats: [...friends('Marge').seats, opponentSeat('sharp')],
};

test('every rule set, format and size of table has the figures of a plain count', () => {
  const games = everyKindOfGame('all');
  const facts = games.map(factsOf);
  const { database } = storeOf(games);
  for (const rules of EVERY_RULE_SET) {
    for (const filter of [ALL_TIME, AMONG_FRIENDS].map((each) => ({ ...each, rules }))) {
      const where = JSON.stringify(filter);
      expect(statistics(database, FIRST_PERSON, filter), where).toMatchObject(
        near(plainStatistics(facts, filter)),
      );
      expect(records(database, FIRST_PERSON, filter), where).toEqual(plainRecords(facts, filter));
      for (const only of [{}, { result: 'close' }, { player: MARGE_IN_LEAGUE, result: 'lost' }]) {
        const query = { ...LATEST, filter, only };
        expect(history(database, FIRST_PERSON, query).rows, where).toEqual(
          plainHistory(facts, query),
        );
      }
      const query = { ...LATEST, filter, sort: 'score' };
      expect(roundHistory(database, FIRST_PERSON, query).rows, where).toEqual(
        plainRounds(facts, query).slice(0, 15),
      );
    }
  }
  expect(mats(database, FIRST_PERSON)).toEqual(plainMats(games));
  expect(form(database, FIRST_PERSON).choices).toBe(plainForm(games).choices);
  expect(recordsIn(database)).toStrictEqual(games.map(recordOf));
}, 60_000);

test("Marge's games with friends change nothing that is the owner's, or hers against them", () => {
  const [first, evening, ...later] = inTurn([
    match(1),
    perfectGame(WITH_MARGE),
    ...range(2, 6).map((number) => match(number)),
  ]);
  const figures = (games) => {
    const { database } = storeOf(games);
    const sitting = { gameId: SOLO.id, rules: CLASSIC, mood: 'sharp' };
    return [
      statistics(database, FIRST_PERSON, ALL_TIME),
      records(database, FIRST_PERSON, ALL_TIME),
      rivalry(database, FIRST_PERSON, sitting),
      recollection(database, FIRST_PERSON, sitting),
      form(database, FIRST_PERSON),
      database.prepare("SELECT count FROM feats WHERE feat = 'run' ORDER BY ended_at").all(),
    ];
  };
  expect(figures([first, evening, ...later])).toEqual(figures([first, ...later]));
});

test('Marge and a friend of her name are two players', () => {
  const { database } = storeOf([perfectGame(WITH_MARGE)]);
  const { league, headToHead } = statistics(database, FIRST_PERSON, AMONG_FRIENDS);
  expect(league.map(({ name }) => name).sort()).toEqual([MARGE_IN_LEAGUE, 'Marge']);
  expect(headToHead.map(({ won, lost }) => won + lost)).toEqual([1, 1]);
  const seatsOf = (player) =>
    new Set(
      roundHistory(database, FIRST_PERSON, {
        ...LATEST,
        filter: AMONG_FRIENDS,
        only: { player },
      }).rows.map(({ seat }) => seat),
    );
  expect([seatsOf('marge'), seatsOf(MARGE_IN_LEAGUE)]).toEqual([new Set([1]), new Set([2])]);
});

test('the worst of digit scores is a record that leads to its round, and swells nothing', () => {
  const header = onOwnDice({ ...MATCH, rules: DIGITS });
  const { database } = storeOf([gameAfter(header, ...HAND_OF[43])]);
  const filter = { ...ALL_TIME, rules: DIGITS };
  const scoring = (value) =>
    roundHistory(database, FIRST_PERSON, {
      ...LATEST,
      filter,
      only: { ending: { kind: 'score', value } },
    });
  expect(records(database, FIRST_PERSON, filter).worstRound).toMatchObject({
    value: 13456789,
    times: 1,
  });
  expect(scoring(13456789)).toMatchObject({ rounds: 1, rows: [{ score: 13456789 }] });
  expect(scoring(43)).toMatchObject({ rounds: 0, rows: [] });
  expect(statistics(database, FIRST_PERSON, filter).days).toMatchObject([
    { rounds: 1, points: 0, squares: 0 },
  ]);
});

test('a mat quotes no digit score as a lowest round', () => {
  const games = range(1, 12).map((number) =>
    perfectGame({ ...MATCH, rules: DIGITS, dice: freshDice(number) }),
  );
  const reached = games.map(
    (game) =>
      mats(storeOf([game]).database, FIRST_PERSON).find(({ id }) => id === 'first-box').reached,
  );
  expect(new Set(reached)).toEqual(new Set([null, 0]));
});

test('taking back shortens a stored game, down to no roll at all, as a rebuild would have it', () => {
  const game = gameAfter(
    onOwnDice(SOLO),
    ...HAND_OF[43],
    TAKE_BACK,
    TAKE_BACK,
    rolling(4, 5),
    shutting(9),
  );
  const { database } = storeOf();
  const rounds = range(1, game.actions.length).map((count) => {
    save(database, firstActions(game, count));
    expectSound(database);
    return history(database, FIRST_PERSON, { ...LATEST, filter: ALL_TIME }).rows[0].rounds;
  });
  expect(rounds).toEqual([0, 0, 1, 0, 0, 0, 0]);
  expect(recordsIn(database)).toEqual([recordOf(game)]);
});

test('a backup from before a take-back does not bring the roll back', async () => {
  const game = gameAfter(onOwnDice(SOLO), ...HAND_OF[43], TAKE_BACK);
  const [before, after] = [storeOf([firstActions(game, 3)]), storeOf([game])];
  const older = await backupOf(before.database);
  expect(await importBackup(after.database, after.folder, older, unwatched)).toMatchObject({
    advanced: 0,
    replaced: 0,
  });
  const newer = await backupOf(after.database);
  expect(await importBackup(before.database, before.folder, newer, unwatched)).toMatchObject({
    advanced: 1,
  });
  for (const { database } of [before, after]) {
    expect(recordsIn(database)).toEqual([recordOf(game)]);
    expectSound(database);
  }
});

test('scoring and take-backs survive an import, and a salvage', async () => {
  const games = pubGames('kept');
  const expected = byId(games.map(recordOf));
  const { database, folder } = storeOf();
  await importBackup(database, folder, await backupOf(storeOf(games).database), unwatched);
  expect(byId(recordsIn(database))).toStrictEqual(expected);

  const broken = folderOf(games);
  overwrite(databasePath(broken), 0, Buffer.alloc(PAGE_BYTES));
  expect(await recover(broken, unwatched)).toMatchObject({ lost: 0 });
  expect(byId(recordsIn(open(broken)))).toStrictEqual(expected);
});

test.each([
  [DIGITS, 'NULL'],
  [DIGITS, "'sum'"],
  [CLASSIC, "'digits'"],
])('a game under %o is damaged if its scoring becomes %s', async (rules, scoring) => {
  const { database } = storeOf([gameAfter(onOwnDice({ ...MATCH, rules }), ...HAND_OF[43])]);
  database.exec(`UPDATE games SET scoring = ${scoring}`);
  expect(await refusalOf(() => recordsIn(database))).toBe('damaged');
});

test('a game of format 3 keeps its checksum, upgraded or saved afresh', async () => {
  const checksums = (database) =>
    database.prepare('SELECT id, checksum FROM games ORDER BY id').all();
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, '../../fixtures/format-3.sqlite'), databasePath(folder));
  const before = withFile(databasePath(folder), checksums);
  expect(before.length).toBeGreaterThan(3);
  await upgrade(folder, unwatched);
  const database = open(folder);
  expect(checksums(database)).toEqual(before);
  expect(checksums(storeOf(recordsIn(database)).database)).toEqual(before);
});
