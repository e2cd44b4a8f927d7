import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { amend } from '../../../../main/store/records/corrections.ts';
import { cupRecord, cupStanding } from '../../../../main/store/figures/cup.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { erase } from '../../../../main/store/files/erase.ts';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import { savePerson } from '../../../../main/store/records/people-changes.ts';
import { databasePath } from '../../../../main/store/paths.ts';
import { gameFrom, storedGame } from '../../../../main/store/records/game-rows.ts';
import { salvage } from '../../../../main/store/recovery/salvage.ts';
import { gameText, resultText } from '../../../../renderer/words/statistics/history.ts';
import { DAY_MS, dayOf } from '../../../../shared/calendar.ts';
import { tiesOf } from '../../../../shared/cup/ties.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';
import { unwrap } from '../../../../shared/result.ts';
import { recordOf, replay } from '../../../../shared/rules/game.ts';
import { tieEnding, wholeCup } from '../../../shared/cup/played-ties.ts';
import { NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import {
  ALL_TIME,
  backupOf,
  expectSound,
  firstActions,
  folderOf,
  saveAll,
  scratchFolder,
  storeOf,
  unwatched,
} from '../scratch.ts';
import '../../../catalogues.ts';

const CUP = wholeCup(1);
const [GARY, DOREEN, SKIPPER] = tiesOf(1);
const SAM = { id: 'a1b2c3d4e5f6', name: 'Sam', colour: 1, isChild: false };
const daysLater = (days) => ({ ...NOON, at: NOON.at + days * DAY_MS });
const WON = { next: { cup: 2, against: 'gary' }, isOnShelf: true };
const standing = (database, person = FIRST_PERSON) => cupStanding(database, person);
const winners = (database) => cupRecord(database, FIRST_PERSON).winners;

/** With a hint before every Shut. */
function helped({ header, actions }) {
  const hinted = actions.flatMap((each) =>
    each.kind === 'shut' ? [{ kind: 'hint', ...NOON }, each] : each,
  );
  return unwrap(replay({ header, actions: hinted }));
}

test('a win or a level tie goes through, and one that is lost, abandoned or under way does not', () => {
  const { header, actions } = firstActions(tieEnding(GARY, ['won'], { seed: 'left' }), 20);
  const { database } = storeOf([
    tieEnding(GARY, ['lost']),
    { header, actions: [...actions, { kind: 'abandon', ...NOON }] },
    firstActions(CUP[0], 20),
  ]);
  expect(standing(database)).toEqual({ next: GARY, isOnShelf: false });
  saveAll(database, [tieEnding(GARY, ['won'])]);
  expect(standing(database).next).toEqual(DOREEN);
  saveAll(database, [tieEnding(DOREEN, ['tied'])]);
  expect(standing(database).next).toEqual(SKIPPER);
  expectSound(database);
});

test('help counts in the first Cup, and not in the harder', () => {
  const harder = wholeCup(2, { at: daysLater(3) });
  const { database } = storeOf([...CUP.map(helped), helped(harder[0]), ...harder.slice(1)]);
  expect(standing(database)).toEqual(WON);
  expect(winners(database)).toEqual([{ person: FIRST_PERSON, day: dayOf(NOON), harderCups: 0 }]);
  saveAll(database, [tieEnding({ cup: 2, against: 'gary' }, ['won'], { seed: 'unaided' })]);
  expect(standing(database).next).toEqual({ cup: 3, against: 'gary' });
  expect(winners(database)).toEqual([{ person: FIRST_PERSON, day: dayOf(NOON), harderCups: 1 }]);
});

test('a tie that is struck out or given away is all that must be played again', () => {
  const { database } = storeOf(CUP);
  savePerson(database, SAM);
  const gameId = CUP[2].header.id;
  unwrap(amend(database, { kind: 'strike', gameId, isStruck: true }));
  expect([standing(database), winners(database)]).toEqual([
    { next: SKIPPER, isOnShelf: false },
    [],
  ]);
  unwrap(amend(database, { kind: 'strike', gameId, isStruck: false }));
  expect(standing(database)).toEqual(WON);

  unwrap(amend(database, { kind: 'give', gameId: CUP[5].header.id, person: SAM.id }));
  expect(standing(database).next.against).toBe('marge');
  // A final alone wins nothing.
  expect([standing(database, SAM.id), winners(database)]).toEqual([
    { next: GARY, isOnShelf: false },
    [],
  ]);
  saveAll(database, wholeCup(1, { person: SAM.id }).slice(0, -1));
  expect(winners(database).map(({ person }) => person)).toEqual([SAM.id]);
  expectSound(database);
});

test('two computers’ Cups merge into one, won once, whichever imports the other', async () => {
  const laptop = wholeCup(1, { seed: 'laptop', at: daysLater(2) });
  const histories = [CUP.slice(0, 4), [...laptop, ...wholeCup(2).slice(0, 1)]];
  const records = [];
  for (const [here, there] of [histories, histories.toReversed()]) {
    const { database, folder } = storeOf(here);
    await importBackup(database, folder, await backupOf(storeOf(there).database), unwatched);
    expect(standing(database)).toEqual({ next: { cup: 2, against: 'doreen' }, isOnShelf: true });
    records.push(cupRecord(database, FIRST_PERSON));
  }
  expect(records[0]).toEqual(records[1]);
  expect(records[0].passed).toHaveLength(7);
  expect(records[0].winners).toEqual([
    { person: FIRST_PERSON, day: dayOf(daysLater(2)), harderCups: 0 },
  ]);
});

test('erasing a person’s play takes their Cup, and leaves another’s', async () => {
  const { database, folder } = storeOf([
    ...CUP,
    ...wholeCup(1, { person: SAM.id, at: daysLater(-1) }),
  ]);
  savePerson(database, SAM);
  expect(winners(database).map(({ person }) => person)).toEqual([SAM.id, FIRST_PERSON]);
  await erase(database, folder, { kind: 'play', person: FIRST_PERSON }, unwatched);
  expect([standing(database).next, standing(database, SAM.id)]).toEqual([GARY, WON]);
  expect(winners(database).map(({ person }) => person)).toEqual([SAM.id]);
});

test('salvage reads a tie’s place with its game', () => {
  const salvaged = salvage(databasePath(folderOf([CUP[1]])), unwatched);
  expect(recordOf(gameFrom(storedGame(salvaged, 1)))).toEqual(recordOf(CUP[1]));
  salvaged.close();
});

test('Home is offered a tie under way beside a Solo game', () => {
  const open = [perfectGame(SOLO), CUP[0]].map((game) => firstActions(game, 3));
  expect(overview(storeOf(open).database, FIRST_PERSON, 0).unfinished).toEqual(open);
});

test('History names a tie, the export has it as Solo, and it is no daily box or match', async () => {
  const final = CUP[5].header.tie;
  const games = [tieEnding(final, ['lost']), tieEnding(final, ['tied'], { at: daysLater(1) })];
  const { database } = storeOf([...games, perfectGame(SOLO)]);
  const query = {
    filter: ALL_TIME,
    sort: 'date',
    descending: false,
    start: { row: 0 },
    only: { category: 'cup' },
  };
  const { rows } = history(database, FIRST_PERSON, query as never);
  expect(rows.map(gameText)).toEqual(Array(2).fill('Estuary Cup · The final'));
  expect(rows.map(resultText)).toEqual([
    `Lost, ${rows[0].points} to Marge’s ${rows[0].par}`,
    `Through, level with Marge on ${rows[1].points}`,
  ]);
  expect(statistics(database, FIRST_PERSON, ALL_TIME)).toMatchObject({
    games: { finished: 3 },
    matchRecords: [],
    dailies: { won: 0, lost: 0, tied: 0 },
  });
  const path = join(scratchFolder(), 'rounds.csv');
  await exportRounds(database, path, unwatched);
  const modes = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(',')[1]);
  expect(new Set(modes)).toEqual(new Set(['mode', 'solo']));
});
