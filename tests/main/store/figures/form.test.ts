import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { attachFigures } from '../../../../main/store/derived/cache.ts';
import { form } from '../../../../main/store/figures/form.ts';
import { erase } from '../../../../main/store/files/erase.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { databasePath, figuresPath } from '../../../../main/store/paths.ts';
import { range } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import { replay } from '../../../../shared/rules/game.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { guessing } from '../../../shared/form/players.ts';
import { atNoon } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { backupOf, folderOf, saveAll, storeOf, unwatched } from '../scratch.ts';
import { randomHistory } from './histories.ts';
import { plainForm } from './plain-form.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

/** A player who starts well and goes off, so that titles are won, held and lost. */
const DECLINE = range(1, 130).map((number) =>
  randomGame(`decline ${number}`, {
    rules: CLASSIC,
    mode: number % 3 ? 'solo' : 'match',
    dice: 'random',
    help: 0.05,
    policy: guessing(number / 200),
    start: Date.UTC(2025, 0, 1, number),
  }),
);

function expectPlainCount(database, games) {
  const [ours, { rating, habit, ...rest }] = [form(database, FIRST_PERSON), plainForm(games)];
  expect(ours).toMatchObject(rest);
  expect(ours.habit?.name).toBe(habit?.name);
  // Ours is rounded down to a tenth, from costs that are themselves rounded.
  expect(Math.abs(rating - 0.05 - ours.rating)).toBeLessThan(0.06);
  if (habit)
    expect(Math.abs(habit.ratingWithout - 0.05 - ours.habit.ratingWithout)).toBeLessThan(0.06);
  return ours;
}

test.each(['one', 'two', 'three'])('form matches a plain count of awkward history %s', (seed) => {
  const games = randomHistory(`form ${seed}`, 70);
  expect(expectPlainCount(storeOf(games).database, games).choices).toBeGreaterThan(200);
});

test('form matches a plain count after every game of a career', () => {
  const { database } = storeOf();
  const forms = DECLINE.map((game, index) => {
    saveAll(database, [game]);
    return expectPlainCount(database, DECLINE.slice(0, index + 1));
  });
  expect(new Set(forms.map(({ title }) => title)).size).toBeGreaterThanOrEqual(4);
  expect(forms.some(({ lapsesIn }) => lapsesIn !== null)).toBe(true);
  expect(forms.at(-1).title).not.toBe(forms[40].title);
});

test('form is the same after a merge in any order, even of games that ended together', async () => {
  const games = DECLINE.slice(30, 90).map(({ header, actions }) =>
    unwrap(replay({ header, actions: actions.map(atNoon) })),
  );
  const backups = [];
  for (const part of range(0, 2))
    backups.push(await backupOf(storeOf(games.filter((_, at) => at % 3 === part)).database));
  const whole = expectPlainCount(storeOf(games).database, games);
  for (const order of ['012', '021', '102', '120', '201', '210']) {
    const { database, folder } = storeOf();
    for (const part of order) await importBackup(database, folder, backups[part], unwatched);
    expect(form(database, FIRST_PERSON)).toEqual(whole);
  }
});

test('erasing leaves no form', async () => {
  const { database, folder } = storeOf(DECLINE.slice(0, 5));
  expect(form(database, FIRST_PERSON).title).not.toBeNull();
  await erase(database, folder, { kind: 'everyone' }, unwatched);
  expect(form(database, FIRST_PERSON)).toMatchObject({ title: null, choices: 0 });
});

test('form walks back along an index, and sorts only games that ended together', () => {
  const statements = [];
  const folder = folderOf(DECLINE.slice(0, 5));
  const database = new Sqlite(databasePath(folder), { verbose: (text) => statements.push(text) });
  attachFigures(database, figuresPath(folder));
  statements.length = 0;
  form(database, FIRST_PERSON);
  const steps = [...statements].flatMap((text) =>
    database.prepare(`EXPLAIN QUERY PLAN ${text}`).all(),
  );
  database.close();
  expect(steps.map(({ detail }) => detail)).toEqual([
    'SEARCH form_results USING INDEX recent_form (owner=?)',
    'SEARCH games USING INTEGER PRIMARY KEY (rowid=?)',
    'USE TEMP B-TREE FOR LAST TERM OF ORDER BY',
  ]);
});
