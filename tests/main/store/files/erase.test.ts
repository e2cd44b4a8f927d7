import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { annotationRows } from '../../../../main/store/records/annotations.ts';
import { saveChallenge } from '../../../../main/store/records/challenges.ts';
import { amend } from '../../../../main/store/records/corrections.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { erase } from '../../../../main/store/files/erase.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { readHistoryVersion } from '../../../../main/store/records/history-version.ts';
import {
  backupFolder,
  currentBackupPath,
  databasePath,
  datedBackups,
} from '../../../../main/store/paths.ts';
import { pastMistakes, saveAnswer } from '../../../../main/store/records/practice.ts';
import { readSettings, saveSettings } from '../../../../main/store/records/settings.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/settings.ts';
import { MODE_FILTERS } from '../../../../shared/statistics/figures.ts';
import { positionKey } from '../../../../shared/strategy/position-keys.ts';
import { FIRST_DAY, randomHistory, RULE_SETS } from '../figures/histories.ts';
import { storeMadeOnce } from '../made-once.ts';
import {
  backupOf,
  contents,
  expectSound,
  refusalOf,
  storeOf,
  unwatched,
  withFile,
} from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const GAMES = randomHistory('erase', 40);
const TODAY = FIRST_DAY + 5;

const storeWithGames = storeMadeOnce(GAMES);

async function playedStore() {
  const store = await storeWithGames();
  const [{ position }] = pastMistakes(store.database, FIRST_PERSON, TODAY);
  saveAnswer(store.database, FIRST_PERSON, positionKey(position), TODAY, true);
  return store;
}

function everyFigure(database) {
  const filters = MODE_FILTERS.flatMap((mode) =>
    RULE_SETS.map((rules) => ({ mode, rules, since: null, until: null })),
  );
  return [
    filters.map((filter) => statistics(database, FIRST_PERSON, filter)),
    filters.map((filter) =>
      history(database, FIRST_PERSON, {
        filter,
        sort: 'date',
        descending: true,
        start: { row: 0 },
        only: {},
      }),
    ),
    overview(database, FIRST_PERSON, TODAY),
    pastMistakes(database, FIRST_PERSON, TODAY),
  ];
}

test('erasing leaves only preferences and ids, and a backup of all that there was', async () => {
  const { folder, database } = await playedStore();
  const { id } = GAMES[0].header;
  saveSettings(database, { volume: 5, atTable: id });
  saveChallenge(database, { gameId: id, total: 9, scores: null });
  amend(database, { kind: 'rename', from: 'Ann', to: 'Annabel' });
  const before = contents(database);
  await erase(database, folder, { kind: 'everyone' }, unwatched);

  expect(contents(database)).toEqual({
    ...contents(storeOf().database),
    settings: expect.any(String),
    mark: expect.any(String),
    annotations: expect.any(String),
  });
  expectSound(database);
  expect(annotationRows(database).map(({ kind, subject }) => `${kind} ${subject}`)).toEqual(
    GAMES.map(({ header }) => `erased ${header.id}`).sort(),
  );
  expect(readHistoryVersion(database)).toMatchObject({ erases: 1, games: 0 });
  expect(withFile(currentBackupPath(folder), contents)).toEqual(contents(database));
  expect(readSettings(database, FIRST_PERSON)).toEqual({ ...DEFAULT_SETTINGS, volume: 5 });
  expect(database.pragma('foreign_keys', { simple: true })).toBe(1);
  const backups = datedBackups(folder);
  expect(backups).toMatchObject([{ reason: 'before-erase' }]);
  expect(withFile(backups[0].path, contents)).toEqual(before);
  database.close();
  const code = GAMES.map(({ header }) => header.dice.code).find((each) => each?.length === 32);
  for (const trace of [code, 'Annabel'])
    expect(readFileSync(databasePath(folder)).includes(trace)).toBe(false);
});

test('backup, erase and import give identical figures', async () => {
  const { folder, database } = await playedStore();
  const before = everyFigure(database);
  const path = await backupOf(database);
  await erase(database, folder, { kind: 'everyone' }, unwatched);
  expect(everyFigure(database)).toEqual(everyFigure(storeOf().database));
  await importBackup(database, folder, path, unwatched);
  expect(everyFigure(database)).toEqual(before);
});

test('an erase that stops part of the way through changes nothing', async () => {
  const { folder, database } = await playedStore();
  const before = contents(database);
  let tables = 0;
  const stop = (stage) => {
    if (stage === 'erasing' && ++tables === 3) throw new Error('stopped');
  };
  await expect(erase(database, folder, { kind: 'everyone' }, stop)).rejects.toThrow('stopped');
  expect(contents(database)).toEqual(before);
});

test('nothing is erased if the backup cannot be made', async () => {
  const { folder, database } = await playedStore();
  const before = contents(database);
  writeFileSync(backupFolder(folder), 'in the way');
  expect(await refusalOf(() => erase(database, folder, { kind: 'everyone' }, unwatched))).toBe(
    'storage-failed',
  );
  expect(contents(database)).toEqual(before);
});
