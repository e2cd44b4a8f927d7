// A household's years in brief: play, people, erasing, amendments, imports, old files put back, and damage.
import { copyFileSync, cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { struckGames } from '../../../../main/store/records/corrections.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { savePerson } from '../../../../main/store/records/people-changes.ts';
import { currentBackupPath, databasePath, figuresPath } from '../../../../main/store/paths.ts';
import { PAGE_BYTES } from '../../../../main/store/recovery/pages.ts';
import { contains } from '../../../../main/store/records/diverged-games.ts';
import { DAY_MS } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import { HOUSEHOLD } from '../../../../shared/household/people.ts';
import { unwrap } from '../../../../shared/result.ts';
import { replay } from '../../../../shared/rules/game.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { MODE_FILTERS } from '../../../../shared/statistics/figures.ts';
import { launch } from '../../launch.ts';
import { near } from '../figures/near.ts';
import { factsOf, plainStatistics } from '../figures/plain-count.ts';
import { addPeople, ANN, by, CHIYO, householdIn, PEOPLE } from '../known-people.ts';
import {
  ALL_TIME,
  backupOf,
  copyOf,
  firstActions,
  overwrite,
  scratchFolder,
  someGames,
  storeOf,
} from '../scratch.ts';

/** A friend with a person's name would follow them in the league, which the plain count does not know. */
const asGuest = (seat) => (seat.name === CHIYO.name ? { ...seat, name: '花' } : seat);
const GAMES = someGames('mixture', 30).map(({ header, actions }) => ({
  header: { ...header, seats: header.seats.map(asGuest) },
  actions,
}));
const STEPS = 20;
const idOf = ({ header }) => header.id;

/** The same game, played on another computer a moment later. */
function anotherWay({ header, actions }) {
  const later = (action, index) => (index === 0 ? action : { ...action, at: action.at + 1 });
  return { header, actions: actions.map(later) };
}

function household(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const folder = scratchFolder();
  const unplayed = [...GAMES];
  const newGame = () => (random() < 0.3 ? firstActions(unplayed.pop(), 5) : unplayed.pop());
  /** Every record that must be there, and the ids that must not. */
  const model = {
    kept: [],
    erased: new Set<string>(),
    struck: new Map<string, boolean>(),
    given: new Map<string, string>(),
  };
  const copies = [];
  const keep = (records) => {
    model.kept.push(...records);
    for (const record of records) model.erased.delete(idOf(record));
  };

  const look = async (app) => unwrap(await app.profile.query(householdIn));
  async function erase(app, erasure) {
    const { owners } = await look(app);
    unwrap(await app.storage.run('erase', erasure));
    for (const [id, owner] of Object.entries(owners)) {
      if (erasure.kind !== 'everyone' && owner !== erasure.person) continue;
      model.erased.add(id);
      model.struck.delete(id);
      model.given.delete(id);
    }
    model.kept = model.kept.filter((record) => !model.erased.has(idOf(record)));
  }

  const IN_THE_APP = {
    async play(app) {
      const game = by(pick((await look(app)).people), newGame());
      await app.play([game]);
      keep([game]);
    },
    erase: (app) => erase(app, { kind: 'everyone' }),
    async 'erase one'(app) {
      const { people } = await look(app);
      const kind = people.length > 1 ? pick(['play', 'person']) : 'play';
      await erase(app, { kind, person: pick(people).id });
    },
    async add(app) {
      const person = pick(PEOPLE);
      unwrap(await app.storage.changeNow((database) => savePerson(database, person)));
    },
    async give(app) {
      const { people, owners } = await look(app);
      const gameId = pick(model.kept.map(idOf).filter((id) => owners[id] !== HOUSEHOLD));
      if (!gameId) return;
      const person = pick(people).id;
      unwrap(await app.storage.amend({ kind: 'give', gameId, person }));
      model.given.set(gameId, person);
    },
    async join(app) {
      const { people, joined } = await look(app);
      const into = joined.length > 0 ? null : ANN.id;
      const areHere = [ANN, CHIYO].every(({ id }) => people.some((each) => each.id === id));
      if (areHere || !into) unwrap(await app.storage.run('join', { person: CHIYO.id, into }));
    },
    async strike(app) {
      const record = pick(model.kept);
      if (!record) return;
      const [gameId, isStruck] = [idOf(record), random() < 0.7];
      unwrap(await app.storage.amend({ kind: 'strike', gameId, isStruck }));
      model.struck.set(gameId, isStruck);
    },
    async import(app) {
      const theirs = [by(pick(PEOPLE), newGame()), ...model.kept.slice(-1).map(anotherWay)];
      const { database } = storeOf(theirs);
      addPeople(database);
      unwrap(await app.storage.run('import', await backupOf(database)));
      keep(theirs);
    },
  };

  const putBack = (place) => () => {
    const copy = pick(copies);
    if (copy && existsSync(place(copy.folder))) copyFileSync(place(copy.folder), place(folder));
  };
  let isDamaged = false;
  const BETWEEN_RUNS = {
    copy: () => copies.push({ folder: copyOf(folder), kept: [...model.kept] }),
    'folder back'() {
      const copy = pick(copies);
      if (!copy) return;
      cpSync(copy.folder, folder, { recursive: true });
      keep(copy.kept);
    },
    'database back': putBack(databasePath),
    'backup back': putBack(currentBackupPath),
    'figures back': putBack(figuresPath),
    damage() {
      if (isDamaged) return;
      isDamaged = true;
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
      const any = join(folder, pick(files.filter((name) => name.endsWith('.sqlite'))));
      const path = random() < 0.5 ? databasePath(folder) : any;
      const page = Math.floor((random() * statSync(path).size) / PAGE_BYTES);
      if (random() < 0.3) rmSync(path);
      else overwrite(path, page * PAGE_BYTES, Buffer.alloc(PAGE_BYTES, 0xab));
    },
  };
  return { folder, model, pick, IN_THE_APP, BETWEEN_RUNS };
}

async function expectRight(app, model, story) {
  const held = await app.records();
  const { people, joined, owners } = unwrap(await app.profile.query(householdIn));
  const struck = unwrap(
    await app.profile.query((database) => people.flatMap(({ id }) => struckGames(database, id))),
  );
  const ways = [...held, ...struck.map(({ record }) => record)];
  const lost = model.kept.filter((record) => !ways.some((way) => contains(way, record)));
  expect(lost.map(idOf), story).toEqual([]);
  expect(
    held.map(idOf).filter((id) => model.erased.has(id)),
    story,
  ).toEqual([]);

  const struckIds = struck.filter(({ way }) => way === null).map(({ record }) => idOf(record));
  for (const [id, isStruck] of model.struck) expect(struckIds.includes(id), story).toBe(isStruck);
  const now = (id) => joined.find(({ person }) => person.id === id)?.into ?? id;
  for (const [id, person] of model.given) expect(owners[id], story).toBe(now(person));
  const known = [HOUSEHOLD, ...people.map(({ id }) => id)];
  for (const owner of Object.values(owners)) expect(known, story).toContain(owner);

  for (const person of people) {
    if (Object.values(owners).includes(person.id)) expect(PEOPLE, story).toContainEqual(person);
    const facts = held
      .filter((record) => !struckIds.includes(idOf(record)))
      .filter((record) => [person.id, HOUSEHOLD].includes(owners[idOf(record)]))
      .map((record) => factsOf(unwrap(replay(record))));
    for (const filter of MODE_FILTERS.map((mode) => ({ ...ALL_TIME, mode }))) {
      const figures = await app.profile.query((database) =>
        statistics(database, person.id, filter),
      );
      expect(unwrap(figures), story).toMatchObject(near(plainStatistics(facts, filter)));
    }
  }
}

test.each(range(1, 6))(
  'no game is lost that no amendment named, and the figures equal the plain count (seed %i)',
  async (seed) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 0, 1, 12) });
    onTestFinished(() => void vi.useRealTimers());
    const { folder, model, pick, IN_THE_APP, BETWEEN_RUNS } = household(`mixture ${seed}`);
    const story = [];
    for (const step of range(1, STEPS)) {
      vi.setSystemTime(Date.now() + pick([60_001, 60_001, DAY_MS, DAY_MS, -3 * DAY_MS]));
      const app = await launch(folder);
      await app.upkeep();
      await expectRight(app, model, story.join(', '));
      expect(app.repairs.length, story.join(', ')).toBeLessThan(3);
      if (step === 1) unwrap(await app.profile.write(addPeople));
      const deed =
        step === 1 ? 'play' : pick(['play', 'play', 'strike', ...Object.keys(IN_THE_APP)]);
      await IN_THE_APP[deed](app);
      await app.quit();
      const meddling = step === 1 ? 'copy' : pick(['copy', ...Object.keys(BETWEEN_RUNS)]);
      BETWEEN_RUNS[meddling]();
      story.push(deed, meddling);
    }
  },
);
