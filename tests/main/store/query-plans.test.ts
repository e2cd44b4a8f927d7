import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { databasePath } from '../../../main/store/database.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { folderOf, saveAll, someGames } from './scratch.ts';

/** Finds one game, one mode's open game, or one day's code. */
const LOOK_UP = /^SEARCH .*\((rowid|game|id|code_day)=\?|^SEARCH .* unfinished_games \(/;

/** How SQLite reads each table, over every statement that `use` runs. */
function tableReads(use) {
  const statements = new Set<string>();
  const database = new Sqlite(databasePath(folderOf(someGames('plans', 5))), {
    verbose: (text) => statements.add(String(text)),
  });
  use(database);
  const steps = [...statements]
    .filter((text) => /^\s*(SELECT|INSERT|UPDATE|DELETE)/.test(text))
    .flatMap((text) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all());
  database.close();
  return [...new Set(steps.map(({ detail }) => detail))].filter((step) =>
    /^(SCAN|SEARCH)/.test(step),
  );
}

const STATES = randomGameStates('plans', { mode: 'marge', rules: CLASSIC });

test('saving a game reads only that game', () => {
  const reads = tableReads((database) => saveAll(database, [STATES[9], STATES.at(-1)]));
  expect(reads.length).toBeGreaterThan(5);
  expect(reads.filter((step) => !LOOK_UP.test(step))).toEqual([]);
});

test('the overview scans nothing but the running totals', () => {
  const reads = tableReads((database) => {
    saveAll(database, [STATES[9]]);
    overview(database, 20_000);
  });
  expect(reads.filter((step) => !LOOK_UP.test(step))).toEqual(['SCAN rule_totals']);
});
