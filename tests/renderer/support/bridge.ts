// A bridge to the real store, on a database in memory and in the test's own process.
import Sqlite from 'better-sqlite3';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import type { Storage } from '../../../main/saving/storage.ts';
import { readChallenges, saveChallenge } from '../../../main/store/records/challenges.ts';
import { amend, struckGames } from '../../../main/store/records/corrections.ts';
import { attachFigures, createFigures } from '../../../main/store/derived/cache.ts';
import { fallenRecord, tallies } from '../../../main/store/figures/bests.ts';
import { cupRecord } from '../../../main/store/figures/cup.ts';
import { dailies } from '../../../main/store/figures/daily/dailies.ts';
import { form } from '../../../main/store/figures/form.ts';
import { othersDailies } from '../../../main/store/figures/standings/household.ts';
import { rivalry } from '../../../main/store/figures/standings/matches.ts';
import { wall } from '../../../main/store/figures/mats.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { parRecord } from '../../../main/store/figures/daily/par-record.ts';
import { recollection } from '../../../main/store/figures/recollection.ts';
import { describeCopies, everyCopy } from '../../../main/store/files/backup-list.ts';
import { friendNames, readNaming } from '../../../main/store/records/friend-names.ts';
import { readRecord, saveGame } from '../../../main/store/records/games.ts';
import { readHeard, saveHeard } from '../../../main/store/records/heard.ts';
import { PLAYING, readHousehold, savePerson } from '../../../main/store/records/people-changes.ts';
import { migrate, MIGRATIONS } from '../../../main/store/migrations/index.ts';
import { pastMistakes } from '../../../main/store/records/practice.ts';
import { readPuzzleBoxes, savePuzzleBox } from '../../../main/store/records/puzzle-boxes.ts';
import {
  readSettings,
  saveSettings,
  settingsToStore,
} from '../../../main/store/records/settings.ts';
import { soloGames } from '../../../main/store/records/solo-games.ts';
import { ALL_WELL } from '../../../renderer/services/saving/storage-news.ts';
import { PAYLOADS } from '../../../shared/bridge.ts';
import { andThen, ok } from '../../../shared/result.ts';
import { replay } from '../../../shared/rules/game.ts';

function emptyStore() {
  const database = new Sqlite(':memory:');
  migrate(database, MIGRATIONS);
  const bytes = database.serialize();
  database.close();
  return bytes;
}

const EMPTY_STORE = emptyStore();

export function storeBridge() {
  const database = new Sqlite(EMPTY_STORE);
  attachFigures(database, ':memory:');
  createFigures(database);
  onTestFinished(() => void database.close());
  const playing = () => readHousehold(database).playing;
  const calls = {
    household: () => ok(readHousehold(database)),
    choosePerson: (person) => ok(saveSettings(database, { [PLAYING]: person }) ?? null),
    savePerson: (person) => savePerson(database, person),
    readSettings: () => ok(readSettings(database, playing())),
    saveSettings: (changes) =>
      ok(saveSettings(database, settingsToStore(playing(), changes)) ?? null),
    overview: (today) => ok(overview(database, playing(), today)),
    dailies: (days) => ok(dailies(database, playing(), days)),
    parRecord: (day) => ok(parRecord(database, playing(), day)),
    saveGame: (record) => andThen(replay(record), (game) => saveGame(database, game)),
    readGame: (id) => readRecord(database, id),
    saveChallenge: (challenge) => ok(saveChallenge(database, challenge) ?? null),
    readChallenges: (id) => ok(readChallenges(database, id)),
    soloGames: (dice) => ok(soloGames(database, dice)),
    amend: (amendment) => amend(database, amendment),
    struckGames: () => ok(struckGames(database, playing())),
    naming: () => ok(readNaming(database)),
    friendNames: () => ok(friendNames(database)),
    othersDailies: (days) => ok(othersDailies(database, playing(), days)),
    rivalry: (match) => ok(rivalry(database, playing(), match)),
    recollection: (sitting) => ok(recollection(database, playing(), sitting)),
    fallenRecord: (id) => ok(fallenRecord(database, id)),
    tallies: (id) => ok(tallies(database, playing(), id)),
    form: () => ok(form(database, playing())),
    mats: () => ok(wall(database, playing())),
    readPuzzleBoxes: () => ok(readPuzzleBoxes(database, playing())),
    savePuzzleBox: (progress) => ok(savePuzzleBox(database, playing(), progress) ?? null),
    cup: () => ok(cupRecord(database, playing())),
    pastMistakes: (today) => ok(pastMistakes(database, playing(), today)),
    readHeard: () => ok(readHeard(database, playing())),
    saveHeard: (items) => ok(saveHeard(database, playing(), items) ?? null),
    storageStatus: () => ok(ALL_WELL),
  };
  const bridge = Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [
      name,
      async (payload?) => call(v.parse(PAYLOADS[name], payload)),
    ]),
  );
  return Object.assign(bridge, { onStorage: () => () => {} });
}

/**
 * Each save replays its whole game. For long games whose saving is not the point, this saves only
 * the last of the moves that are played in one go, whose record holds the others.
 */
export function batchingBridge() {
  const bridge = storeBridge();
  const latest = new Map();
  async function saveGame(record) {
    latest.set(record.header.id, record);
    await Promise.resolve();
    return latest.get(record.header.id) === record ? bridge.saveGame(record) : ok(null);
  }
  return { ...bridge, saveGame };
}

/** A bridge to main's real storage in a folder, for the tests of trouble and long work. */
export function storageBridge(storage: Storage, chosenFile?: string) {
  const calls = {
    household: () => storage.players.household(),
    choosePerson: (person) => storage.choosePerson(person),
    savePerson: (person) =>
      storage.changeNow((database) => savePerson(database, person, storage.players.playing)),
    joinPeople: (join) => storage.run('join', join),
    erase: (erasure) => storage.run('erase', erasure),
    dataFolder: async () => ok({ copies: describeCopies(storage.profile.folder) }),
    restoreBackup: (name) =>
      storage.run(
        'import',
        everyCopy(storage.profile.folder).find((copy) => copy.name === name).path,
      ),
    readSettings: () => storage.readSettings(),
    saveSettings: (changes) => storage.saveSettings(changes),
    overview: (today) => storage.overview(today),
    saveGame: (record) => storage.saveGame(record),
    readGame: (id) => storage.readGame(id),
    saveChallenge: (challenge) => storage.saveChallenge(challenge),
    readChallenges: (id) => storage.readChallenges(id),
    amend: (amendment) => storage.amend(amendment),
    struckGames: () => storage.players.query(struckGames),
    naming: () => storage.profile.query(readNaming),
    readHeard: () => storage.readHeard(),
    saveHeard: (items) => storage.saveHeard(items),
    importBackup: () => storage.run('import', chosenFile),
    storageStatus: async () => ok(storage.status),
    dismissOutcome: async () => storage.dismissOutcome(),
    dismissRecovery: () => storage.dismissRecovery(),
  };
  // One window has one page: a new listener is a reload.
  const onStorage = (listener) =>
    void storage.removeAllListeners('status').on('status', () => listener(storage.status));
  return { ...calls, onStorage } as never;
}
