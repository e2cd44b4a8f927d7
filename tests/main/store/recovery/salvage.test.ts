import { expect, onTestFinished, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { databasePath } from '../../../../main/store/paths.ts';
import { saveAnswer } from '../../../../main/store/records/practice.ts';
import { salvage, SALVAGED_TABLES } from '../../../../main/store/recovery/salvage.ts';
import { saveSettings } from '../../../../main/store/records/settings.ts';
import { perfectGame, friends } from '../../../shared/known-games.ts';
import { contents, copyOf, pubGames, saveAll, someGames, storeOf, unwatched } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const RECORDS = ['games', 'seats', 'actions', 'settings', 'mark', 'annotations'];

function salvaged(folder) {
  const database = salvage(databasePath(folder), unwatched);
  onTestFinished(() => void database.close());
  return database;
}

test("salvage knows the columns of today's tables", () => {
  const { database } = storeOf();
  for (const [table, { columns }] of Object.entries(SALVAGED_TABLES))
    expect(database.pragma(`table_info(${table})`).map(({ name }) => name)).toEqual(columns);
});

test.each(['the log', 'the file'])('it reads from %s just what SQLite does', (place) => {
  // Long enough to overflow their pages, once and many times.
  const family = '👨‍👩‍👧‍👦'.repeat(24);
  const { folder, database } = storeOf([
    ...someGames('salvage', 60),
    ...pubGames('salvage'),
    perfectGame(friends(family, '千代')),
  ]);
  saveSettings(database, { knownFriends: Array(40).fill(family), lastSetup: [family, family] });
  saveAnswer(database, FIRST_PERSON, '9-tiles/score/511/8', 100, true);
  amend(database, { kind: 'rename', from: family, to: '千代' });
  const expected = contents(database, RECORDS);
  if (place === 'the file') database.close();
  const found = salvaged(copyOf(folder));
  expect(contents(found, RECORDS)).toEqual(expected);
  expect(found.prepare("SELECT count(*) FROM practice WHERE puzzle LIKE '%/%'").pluck().get()).toBe(
    1,
  );
});

test('it leaves out what was never committed', () => {
  const { folder, database } = storeOf(someGames('committed', 3));
  const expected = contents(database, RECORDS);
  // With so small a cache, the pages spill into the log.
  database.pragma('cache_size = 5');
  database.exec('BEGIN');
  saveAll(database, someGames('never', 20));
  expect(contents(salvaged(copyOf(folder)), RECORDS)).toEqual(expected);
});
