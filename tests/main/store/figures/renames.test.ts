import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { roundHistory } from '../../../../main/store/figures/lists/rounds.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { friendNames } from '../../../../main/store/records/friend-names.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { friends, perfectGame } from '../../../shared/known-games.ts';
import { ALL_TIME, backupOf, storeOf, unwatched } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const filter = { ...ALL_TIME, mode: 'friends' } as const;
const listing = { filter, sort: 'date', descending: true, start: { row: 0 } } as const;

const PLAYED = ['pub1', 'pub2', 'pub3'].map((code, index) => {
  const header = { ...friends('one', 'two'), id: `0000000${index}${friends().id.slice(8)}` };
  return recordOf(perfectGame({ ...header, dice: { kind: 'given', code } }));
});

/** The same games, between whoever is named. */
const storeWith = (...companies: string[][]) =>
  storeOf(
    companies.map((names, index) => {
      const { header, actions } = PLAYED[index];
      return { header: { ...header, seats: friends(...names).seats }, actions };
    }),
  );

const rename = ({ database }, from, to) => amend(database, { kind: 'rename', from, to });

/** Everything that counts or shows a name. */
async function seenIn({ database, folder }) {
  const { league, headToHead } = statistics(database, FIRST_PERSON, filter);
  const players = league.map(({ name }) => name);
  const path = join(folder, 'rounds.csv');
  await exportRounds(database, path, unwatched);
  const lists = [undefined, ...players].flatMap((player) => [
    history(database, FIRST_PERSON, { ...listing, only: { player } }),
    roundHistory(database, FIRST_PERSON, { ...listing, only: { player } }),
    ...players.map((rival) =>
      history(database, FIRST_PERSON, { ...listing, only: { player, rival, result: 'won' } }),
    ),
  ]);
  return { league, headToHead, lists, exported: readFileSync(path, 'utf8') };
}

test('a rename and a join read everywhere as if the names had been typed so, until undone', async () => {
  const store = storeWith(['Jon', 'Ann'], ['ANN', 'John'], ['jon', 'Bo']);
  const before = await seenIn(store);
  rename(store, 'Jon', 'John');
  rename(store, 'Ann', 'Zoë');
  const after = await seenIn(store);
  expect(after).toEqual(await seenIn(storeWith(['John', 'Zoë'], ['Zoë', 'John'], ['John', 'Bo'])));
  expect(after.league.find(({ name }) => name === 'John')).toMatchObject({ games: 3, rounds: 15 });

  expect(friendNames(store.database).renames).toEqual([
    { from: 'ANN', to: 'Zoë' },
    { from: 'jon', to: 'John' },
  ]);
  for (const from of ['ANN', 'jon']) rename(store, from, null);
  expect(await seenIn(store)).toEqual(before);
});

test('a name follows a chain of renames, and may change only its case', async () => {
  const store = storeWith(['Jon', 'ann']);
  rename(store, 'Jon', 'John');
  rename(store, 'John', 'Johnny');
  rename(store, 'ann', 'Ann');
  expect(await seenIn(store)).toEqual(await seenIn(storeWith(['Johnny', 'Ann'])));
});

test('two computers that join two spellings the opposite ways agree on one person', async () => {
  const [here, there] = [0, 1].map(() => storeWith(['Jon', 'Ann'], ['John', 'Ann']));
  rename(here, 'Jon', 'John');
  rename(there, 'John', 'Jon');
  await importBackup(here.database, here.folder, await backupOf(there.database), unwatched);
  await importBackup(there.database, there.folder, await backupOf(here.database), unwatched);
  const expected = await seenIn(storeWith(['John', 'Ann'], ['John', 'Ann']));
  expect([await seenIn(here), await seenIn(there)]).toEqual([expected, expected]);
});

test('two spellings that sat in one game stay two players in it', async () => {
  const store = storeWith(['Jon', 'John'], ['Jon', 'Ann'], ['Jon', 'Jo']);
  rename(store, 'Jon', 'John');
  rename(store, 'Jo', 'John');
  expect(await seenIn(store)).toEqual(
    await seenIn(storeWith(['Jon', 'John'], ['John', 'Ann'], ['Jon', 'Jo'])),
  );
});
