import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { databasePath, figuresPath } from '../../../main/store/paths.ts';
import { tallies } from '../../../main/store/figures/bests.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { attachFigures } from '../../../main/store/derived/cache.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { folderOf, saveAll, someGames } from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

/** Finds one game, one mode's open game, one person's ties or Friends games, one day's code, or one running total or checksum. */
const LOOK_UP =
  /^SEARCH .*\((rowid|game|id|code_day|kind)=\?|^SEARCH .* (unfinished_games|cup_ties) \(|^SEARCH feats .*\(owner=\? AND feat=\?\)|^SEARCH (checksums|rule_totals) |^SEARCH (day_totals|period_counts) .*(day|category)=\?\)$/;

/** How SQLite reads each table, over every statement that `use` runs. */
function tableReads(use) {
  const folder = folderOf(someGames('plans', 5));
  const statements = new Set<string>();
  const database = new Sqlite(databasePath(folder), {
    verbose: (text) => statements.add(String(text)),
  });
  attachFigures(database, figuresPath(folder));
  use(database);
  const steps = [...statements]
    .filter((text) => /^\s*(SELECT|INSERT|REPLACE|UPDATE|DELETE)/.test(text))
    .flatMap((text) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all());
  database.close();
  return [...new Set(steps.map(({ detail }) => detail))].filter((step) =>
    /^(SCAN|SEARCH) [a-z]/.test(step),
  );
}

const STATES = randomGameStates('plans', { mode: 'match', rules: CLASSIC });

test('saving a game reads only that game, and the versions’ single rows', () => {
  const reads = tableReads((database) => saveAll(database, [STATES[9], STATES.at(-1)]));
  expect(reads.length).toBeGreaterThan(5);
  expect(reads.filter((step) => !LOOK_UP.test(step))).toEqual(['SCAN mark', 'SCAN counted']);
});

test('the overview scans nothing but the versions’ single rows', () => {
  const reads = tableReads((database) => {
    saveAll(database, [STATES[9]]);
    overview(database, FIRST_PERSON, 20_000);
  });
  expect(reads.filter((step) => !LOOK_UP.test(step))).toEqual(['SCAN mark', 'SCAN counted']);
});

test('the tallies read the running totals, and the first of an index', () => {
  const reads = tableReads((database) => tallies(database, FIRST_PERSON, STATES[0].header.id));
  expect(reads.filter((step) => !LOOK_UP.test(step))).toEqual([
    expect.stringContaining('INDEX solo_bests (owner=? AND rules=?)'),
  ]);
});
