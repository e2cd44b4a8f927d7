import { expect, test } from 'vitest';
import { saveChallenge } from '../../../../main/store/records/challenges.ts';
import { amend } from '../../../../main/store/records/corrections.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { friendNames } from '../../../../main/store/records/friend-names.ts';
import { savePerson } from '../../../../main/store/records/people-changes.ts';
import { saveSettings } from '../../../../main/store/records/settings.ts';
import { DAY_MS, dayOf } from '../../../../shared/calendar.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { totalOf } from '../../../../shared/rules/scores.ts';
import { NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import { ALL_TIME, backupOf, firstActions, storeOf, unwatched } from '../scratch.ts';

const DAY = dayOf(NOON);
const CLEO = 'c1e0c1e0c1e0';

/** A game a day: its code, and by how much each rival was worse. */
const PLAY = [
  ['a', { Ben: 5, Benny: 2 }],
  ['b', { BEN: -5, Di: 0 }],
  [dailyCode(DAY + 2), { Ben: 1, '': 9 }],
  ['a', { Ben: 5, Gus: 2 }],
  ['unfinished', { Eve: 5 }],
] as const;

function played(play: readonly (readonly [string, Record<string, number>])[] = PLAY) {
  const games = play.map(([code, rivals], day) => {
    const dice = { kind: code.startsWith('daily') ? 'daily' : 'given', code } as const;
    const game = perfectGame({ ...SOLO, id: crypto.randomUUID(), dice });
    const { header, actions } = code === 'unfinished' ? firstActions(game, 2) : recordOf(game);
    const record = {
      header,
      actions: actions.map((each) => ({ ...each, at: NOON.at + day * DAY_MS })),
    };
    return { record, rivals, total: totalOf(game.hands, 1) };
  });
  const store = storeOf(games.map(({ record }) => record));
  for (const { record, rivals, total } of games) {
    for (const [name, margin] of Object.entries(rivals)) {
      const card = { total: total + margin, scores: null, ...(name && { name }) };
      saveChallenge(store.database, { gameId: record.header.id, ...card });
    }
  }
  return { ...store, ids: games.map(({ record }) => record.header.id) };
}

/** Each record as won, lost and tied, having checked every count against the list that it opens. */
function recordsOf(database, changes = {}, person = FIRST_PERSON) {
  const filter = { ...ALL_TIME, ...changes } as never;
  const listed = (only) =>
    history(database, person, { filter, only, sort: 'date', descending: true, start: { row: 0 } });
  return statistics(database, person, filter).rivals.map(({ name, won, lost, tied }) => {
    const lists = ['won', 'lost', 'tied', undefined].map((result) =>
      listed({ challenger: name, result }),
    );
    expect(lists.map(({ games }) => games)).toEqual([won, lost, tied, won + lost + tied]);
    for (const { challenges } of lists[3].rows)
      expect(challenges.map((card) => card.name?.toLowerCase())).toContain(name.toLowerCase());
    return `${name} ${won}-${lost}-${tied}`;
  });
}

const RECORDS = ['Ben 2-1-0', 'Benny 1-0-0', 'Di 0-0-1'];

test('each named rival has a record, of the first finished go at each set of dice', () => {
  const { database } = played();
  expect(recordsOf(database)).toEqual(RECORDS);
  expect(recordsOf(database, { since: DAY + 2 })).toEqual(['Ben 1-0-0']);
  expect(recordsOf(database, { mode: 'match' })).toEqual([]);
});

test('a second go does not count, though the first was against nobody', () => {
  const { database } = played([
    ['a', {}],
    ['a', { Ada: 4 }],
  ]);
  expect(recordsOf(database)).toEqual([]);
});

test('a player is not their own rival at a daily box, but a namesake is one', () => {
  const { database } = played([
    [dailyCode(DAY), { ada: 0, Mum: 0, Ben: 0 }],
    [dailyCode(DAY + 1), { Ada: 3 }],
  ]);
  savePerson(database, { id: FIRST_PERSON, name: 'Ada', colour: 0, isChild: false });
  saveSettings(database, { signature: 'Mum' });
  expect(recordsOf(database)).toEqual(['Ben 0-0-1', 'Ada 1-0-0']);
});

test('renaming a friend renames a rival, and may join two', () => {
  const { database } = played();
  expect(friendNames(database).typed).toContain('Benny');
  amend(database, { kind: 'rename', from: 'Benny', to: 'Ben' });
  amend(database, { kind: 'rename', from: 'di', to: 'Diana' });
  expect(recordsOf(database)).toEqual(['Ben 2-1-0', 'Diana 0-0-1']);
});

test('a game that is struck out leaves the record, and one that is given away takes its part along', () => {
  const { database, ids } = played();
  amend(database, { kind: 'strike', gameId: ids[2], isStruck: true });
  savePerson(database, { id: CLEO, name: 'Cleo', colour: 1, isChild: false });
  amend(database, { kind: 'give', gameId: ids[1], person: CLEO });
  expect(recordsOf(database)).toEqual(['Ben 1-0-0', 'Benny 1-0-0']);
  expect(recordsOf(database, {}, CLEO)).toEqual(['BEN 0-1-0', 'Di 0-0-1']);
});

test('the records travel in a backup', async () => {
  const { database, folder } = storeOf();
  await importBackup(database, folder, await backupOf(played().database), unwatched);
  expect(recordsOf(database)).toEqual(RECORDS);
});
