import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amend, struckGames } from '../../../../main/store/records/corrections.ts';
import { contains } from '../../../../main/store/records/diverged-games.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { importBackup } from '../../../../main/store/files/import.ts';
import {
  joinPeople,
  readHousehold,
  savePerson,
} from '../../../../main/store/records/people-changes.ts';
import { practiceRows, saveAnswer } from '../../../../main/store/records/practice.ts';
import { range } from '../../../../shared/lists.ts';
import { opponentSeat } from '../../../../shared/opponents/index.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';
import { unwrap } from '../../../../shared/result.ts';
import { hasBegun, newGame, play, recordOf, replay } from '../../../../shared/rules/game.ts';
import { choicesAt } from '../../../../shared/strategy/options.ts';
import { playBy } from '../../../../shared/strategy/play-out.ts';
import { friends, MATCH, NOON, SOLO } from '../../../shared/known-games.ts';
import { addPeople, householdIn, PEOPLE } from '../known-people.ts';
import { backupOf, byId, expectSound, recordsIn, save, storeOf, unwatched } from '../scratch.ts';

const COMPUTERS = 3;
const PUB_ROUND = {
  ...friends(),
  seats: [opponentSeat('sleepy'), ...friends('Marge', 'You').seats],
  rules: { tiles: 9, oneDie: 'tiles-forced', scoring: 'digits' },
  format: { kind: 'rounds', wins: 2, outright: true },
};
/** Few, so that two computers often take one game different ways. */
const HEADERS = [SOLO, MATCH, PUB_ROUND].map((header, index) => ({
  ...header,
  id: header.id.slice(0, -1) + index,
}));

const computer = fc.nat(COMPUTERS - 1);
const game = fc.constantFrom(...HEADERS);
const person = fc.constantFrom(...PEOPLE);
// Clocks disagree, and sometimes agree to the millisecond.
const moment = fc.nat(2).map((second) => ({ ...NOON, at: NOON.at + 1000 * second }));
const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      at: computer,
      game,
      moment,
      moves: fc.constantFrom(1, 2, 5, 200),
      taste: fc.nat(2),
    }),
  },
  { weight: 1, arbitrary: fc.record({ at: computer, game, moment, abandons: fc.constant(true) }) },
  { weight: 1, arbitrary: fc.record({ at: computer, day: fc.nat(9), right: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ at: computer, game, isStruck: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ at: computer, game, givenTo: person }) },
  { weight: 1, arbitrary: fc.record({ at: computer, person, name: fc.constantFrom('Jo', 'Kit') }) },
  {
    weight: 1,
    arbitrary: fc.record({ at: computer, joined: person, into: fc.option(person, { freq: 4 }) }),
  },
  { weight: 3, arbitrary: fc.record({ at: computer, from: computer }) },
);
const PAIRS = range(0, COMPUTERS - 1).flatMap((at) =>
  range(0, COMPUTERS - 1)
    .filter((from) => from !== at)
    .map((from) => ({ at, from })),
);
const everyPair = fc.shuffledSubarray(PAIRS, { minLength: PAIRS.length });

function playOn(database, { game: header, moment: now, moves = 0, taste, abandons }) {
  const held = recordsIn(database).find((record) => record.header.id === header.id);
  let played = held ? unwrap(replay(held)) : newGame(header);
  const choose = (position) => choicesAt(position).at(taste % choicesAt(position).length);
  for (let move = 0; move < moves && played.status === 'open'; move++)
    played = playBy(choose, played, now);
  if (abandons && played.status === 'open')
    played = unwrap(play(played, { kind: 'abandon', ...now }));
  unwrap(save(database, played));
  return played;
}

function joinIfHere(database, { joined, into }) {
  const ids = readHousehold(database).people.map(({ id }) => id);
  if (!into || (into !== joined && ids.includes(into.id) && ids.includes(joined.id)))
    joinPeople(database, { person: joined.id, into: into?.id ?? null }, unwatched);
}

test('computers that merge in any order, again and again, end the same, with all that was played and no more', async () => {
  let conflicts = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 20 }),
    everyPair,
    async (steps, lastSwaps) => {
      const stores = range(1, COMPUTERS).map(() => storeOf());
      for (const { database } of stores) addPeople(database);
      const made = [];
      async function merge({ at, from }) {
        const { database, folder } = stores[at];
        const report = await importBackup(
          database,
          folder,
          await backupOf(stores[from].database),
          unwatched,
        );
        conflicts += report.diverged + report.replaced;
        return report;
      }
      for (const each of steps) {
        const { database } = stores[each.at];
        if ('from' in each) await merge(each);
        else if ('day' in each)
          saveAnswer(database, FIRST_PERSON, '9-tiles/score/511/8', each.day, each.right);
        else if ('isStruck' in each)
          amend(database, { kind: 'strike', gameId: each.game.id, isStruck: each.isStruck });
        else if ('givenTo' in each)
          amend(database, { kind: 'give', gameId: each.game.id, person: each.givenTo.id });
        else if ('name' in each) savePerson(database, { ...each.person, name: each.name });
        else if ('joined' in each) joinIfHere(database, each);
        else made.push(playOn(database, each));
      }
      for (const swap of lastSwaps) await merge(swap);
      expect(await merge(lastSwaps[0])).toMatchObject({
        added: 0,
        advanced: 0,
        diverged: 0,
        replaced: 0,
      });

      const [first, ...others] = stores.map(({ database }) => ({
        records: byId(recordsIn(database)),
        struck: new Set(PEOPLE.flatMap(({ id }) => struckGames(database, id))),
        household: householdIn(database),
        practice: practiceRows(database),
        played: PEOPLE.map(({ id }) => overview(database, id, 0).gamesPlayed),
      }));
      for (const other of others) expect(other).toEqual(first);
      for (const record of first.records) expect(made.map(recordOf)).toContainEqual(record);
      for (const played of made.filter(hasBegun)) {
        const ended = first.records.find(({ header }) => header.id === played.header.id);
        const ways = [ended, ...[...first.struck].map(({ record }) => record)];
        expect(ways.some((way) => contains(way, played))).toBe(true);
        if (played.status === 'finished') expect(unwrap(replay(ended)).status).toBe('finished');
      }
      for (const { database } of stores) {
        expectSound(database);
        database.close();
      }
    },
  );
  await fc.assert(property, { seed: 1962, numRuns: 20 });
  expect(conflicts).toBeGreaterThan(20);
});
