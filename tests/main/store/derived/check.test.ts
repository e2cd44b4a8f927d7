import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { noteCounted } from '../../../../main/store/derived/cache.ts';
import { checkFigures } from '../../../../main/store/derived/check.ts';
import { FIGURE_TABLES } from '../../../../main/store/derived/results.ts';
import { readHistoryVersion } from '../../../../main/store/records/history-version.ts';
import { figuresPath } from '../../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../../main/store/recovery/pages.ts';
import { unwrap } from '../../../../shared/result.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { withOwnSums } from '../../../shared/own-sums.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { storeMadeOnce } from '../made-once.ts';
import {
  firstActions,
  open,
  overwrite,
  pubGames,
  refusalOf,
  save,
  someGames,
  storeOf,
  unwatched,
} from '../scratch.ts';

const [NEXT, OPEN, ...ENDED] = someGames('checked', 7);
const PUB = pubGames('checked');
const SUMS = withOwnSums(
  randomGame('sums', { mode: 'solo', dice: 'random', rules: CLASSIC }),
  'sums',
).game;
const playedStore = storeMadeOnce([...ENDED, PUB[0], SUMS, firstActions(OPEN, 9)]);

const finding = (database, watch = unwatched) => refusalOf(() => checkFigures(database, watch));

async function findingAfter(database, change: string) {
  database.exec('BEGIN');
  expect(database.prepare(change).run().changes, change).toBe(1);
  const found = await finding(database);
  database.exec('ROLLBACK');
  return found;
}

test('finds nothing in an empty history, or in one with games open and struck out', async () => {
  expect(await finding(storeOf().database)).toBe('none');
  const { database } = await playedStore();
  expect(await finding(database)).toBe('none');
  // The second is the only game of its rules.
  for (const { header } of [ENDED[0], PUB[0]])
    unwrap(amend(database, { kind: 'strike', gameId: header.id, isStruck: true }));
  expect(await finding(database)).toBe('none');
});

test.each(FIGURE_TABLES)(
  'finds a changed cell, a missing row or an extra one in %s',
  async (table) => {
    const { database } = await playedStore();
    const columns = database.pragma(`table_info(${table})`);
    const changed = ({ name, type }) =>
      ({
        TEXT: `ifnull(${name}, '') || 'x'`,
        INTEGER: `ifnull(${name}, 0) + 4096`,
        REAL: `${name} + 1e-12`,
      })[type];
    const copied = columns.map((column) => (column.pk === 1 ? changed(column) : column.name));
    for (const change of [
      ...columns.map((column) => `UPDATE ${table} SET ${column.name} = ${changed(column)} LIMIT 1`),
      `DELETE FROM ${table} LIMIT 1`,
      `INSERT INTO ${table} SELECT ${copied.join()} FROM ${table} LIMIT 1`,
    ])
      expect(await findingAfter(database, change), change).toBe('damaged');
  },
);

test('finds a row in a table that should have none', async () => {
  const extra = "INSERT INTO rule_totals VALUES ('9-tiles', 1, 0, 0)";
  expect(await findingAfter(storeOf().database, extra)).toBe('damaged');
});

test('finds a changed record that no figure depends on', async () => {
  const { database } = await playedStore();
  const change = 'UPDATE actions SET at = at + 1 WHERE game = 1 AND number = 2';
  expect(await findingAfter(database, change)).toBe('damaged');
});

test('finds that the striking out of a game has been lost', async () => {
  const { database } = await playedStore();
  unwrap(amend(database, { kind: 'strike', gameId: ENDED[0].header.id, isStruck: true }));
  expect(await findingAfter(database, 'DELETE FROM annotations')).toBe('damaged');
});

test('finds that a row was wrong, once play has replaced it and taken it from the totals', async () => {
  const { database } = await playedStore();
  database.exec("UPDATE game_results SET day = day - 1 WHERE status = 'open'");
  unwrap(save(database, OPEN));
  expect(await finding(database)).toBe('damaged');
});

test('finds an index that is gone, or has a wrong entry', async () => {
  const { database: sound } = await playedStore();
  const indexes = sound
    .prepare(
      `SELECT name, pageno FROM dbstat('figures') JOIN figures.sqlite_schema USING (name)
       WHERE type = 'index' AND ncell > 0 GROUP BY name`,
    )
    .all();
  expect(indexes.length).toBeGreaterThan(5);
  for (const { name, pageno } of indexes) {
    const { folder, database } = await playedStore();
    database.close();
    // The last byte of a page belongs to one of its entries.
    const last = pageno * PAGE_BYTES - 1;
    overwrite(figuresPath(folder), last, Buffer.of(readFileSync(figuresPath(folder))[last] ^ 2));
    expect(await finding(open(folder)), name).toBe('damaged');
  }
  sound.exec(`DROP INDEX ${indexes[0].name}`);
  expect(await finding(sound)).toBe('damaged');
});

test('lets a move be saved at every step, and is not misled by it', async () => {
  const { folder, database } = await playedStore();
  const playing = open(folder);
  playing.pragma('busy_timeout = 0');
  let moves = 0;
  const move = () => void unwrap(save(playing, firstActions(NEXT, ++moves)));
  expect(await finding(database, move)).toBe('none');
  expect(moves).toBeGreaterThan(ENDED.length + FIGURE_TABLES.length);
});

test('waits for a save that has reached only one of the two files, and then checks', async () => {
  const { folder, database } = await playedStore();
  const playing = open(folder);
  const version = readHistoryVersion(playing);
  const steps = [];
  noteCounted(playing, { ...version, revision: version.revision - 1 });
  const found = finding(database, (stage) => void steps.push(stage));
  expect(steps).toEqual([]);
  noteCounted(playing, version);
  expect(await found).toBe('none');
  expect(steps).toContain('checking');
});
