// What main does for each call of the bridge. The page never names a file: the player does.
import { app, clipboard, shell, type BrowserWindow } from 'electron';
import type { Answer } from '../../shared/bridge.ts';
import { ok, refuse } from '../../shared/result.ts';
import { positionFromKey } from '../../shared/strategy/position-keys.ts';
import { applyAppearance, offerCommands } from '../window/appearance.ts';
import { chooseBackup, chooseDestination } from './file-dialogs.ts';
import type { Handlers } from './ipc.ts';
import { readWords } from '../app/language.ts';
import { logError } from '../app/log.ts';
import { regionOf } from '../app/region.ts';
import type { Storage } from '../saving/storage.ts';
import { struckGames } from '../store/records/corrections.ts';
import { fallenRecord, tallies } from '../store/figures/bests.ts';
import { cupRecord } from '../store/figures/cup.ts';
import { dailies } from '../store/figures/daily/dailies.ts';
import { form } from '../store/figures/form.ts';
import { othersDailies } from '../store/figures/standings/household.ts';
import { rivalry } from '../store/figures/standings/matches.ts';
import { wall } from '../store/figures/mats.ts';
import { parRecord } from '../store/figures/daily/par-record.ts';
import { played } from '../store/figures/played.ts';
import { recollection } from '../store/figures/recollection.ts';
import { hasSums } from '../store/figures/sum-tallies.ts';
import { describeCopies, everyCopy } from '../store/files/backup-list.ts';
import { friendNames, readNaming } from '../store/records/friend-names.ts';
import { savePerson } from '../store/records/people-changes.ts';
import { soloGames } from '../store/records/solo-games.ts';
import { saveYearPicture } from './save-picture.ts';

const DONE = ok(null);

/** Only a name from the list will do, so this reaches no other file. */
async function restore(storage: Storage, name: string): Promise<Answer<'restoreBackup'>> {
  const copy = everyCopy(storage.profile.folder).find((each) => each.name === name);
  return copy ? storage.run('import', copy.path) : refuse('no-backup');
}

export function handlersFor(window: BrowserWindow, storage: Storage): Handlers {
  const { profile, players } = storage;
  async function exportAs(kind: 'rounds' | 'workbook'): Promise<Answer<'exportRounds'>> {
    const path = await chooseDestination(window, kind);
    return path.ok ? storage.run('export', path.value) : path;
  }

  return {
    readRegion: () =>
      ok(regionOf({ platform: process.platform, env: process.env, locale: app.getSystemLocale() })),
    readWords: (part) => ok(readWords(part)),
    household: () => players.household(),
    choosePerson: (person) => storage.choosePerson(person),
    savePerson: (person) =>
      storage.changeNow((database) => savePerson(database, person, players.playing)),
    joinPeople: (join) => storage.run('join', join),

    readSettings: async () => {
      const settings = await storage.readSettings();
      // They may be another person's than the window was dressed for.
      if (settings.ok && !window.isDestroyed()) applyAppearance(window, settings.value);
      return settings;
    },
    saveSettings: (changes) => {
      applyAppearance(window, changes);
      return storage.saveSettings(changes);
    },

    overview: (today) => storage.overview(today),
    dailies: (days) => players.query((database, person) => dailies(database, person, days)),
    parRecord: (day) => players.query((database, person) => parRecord(database, person, day)),
    saveGame: (record) => storage.saveGame(record),
    readGame: (id) => storage.readGame(id),
    saveChallenge: (challenge) => storage.saveChallenge(challenge),
    readChallenges: (gameId) => storage.readChallenges(gameId),
    soloGames: (dice) => profile.query((database) => soloGames(database, dice)),
    amend: (amendment) => storage.amend(amendment),
    struckGames: () => players.query(struckGames),
    naming: () => profile.query(readNaming),
    friendNames: () => profile.query(friendNames),
    householdFigures: (query) =>
      profile.runJob('householdFigures', { person: players.playing, query }),
    othersDailies: (days) =>
      players.query((database, person) => othersDailies(database, person, days)),
    rivalry: (match) => players.query((database, person) => rivalry(database, person, match)),
    recollection: (sitting) =>
      players.query((database, person) => recollection(database, person, sitting)),
    fallenRecord: (id) => profile.query((database) => fallenRecord(database, id)),
    tallies: (id) => players.query((database, person) => tallies(database, person, id)),

    mats: () => players.query(wall),
    readPuzzleBoxes: () => storage.readPuzzleBoxes(),
    savePuzzleBox: (progress) => storage.savePuzzleBox(progress),
    cup: () => players.query(cupRecord),
    form: () => players.query(form),
    statistics: (query) => profile.runJob('statistics', { person: players.playing, query }),
    history: (query) => profile.runJob('history', { person: players.playing, query }),
    roundHistory: (query) => profile.runJob('roundHistory', { person: players.playing, query }),
    records: (query) => profile.runJob('records', { person: players.playing, query }),
    played: (dates) => players.query((database, person) => played(database, person, dates)),
    hasSums: () => players.query(hasSums),
    sums: (query) => profile.runJob('sums', { person: players.playing, query }),
    saveYearPicture: (picture) => saveYearPicture(window, picture),
    pastMistakes: (query) => profile.runJob('pastMistakes', { person: players.playing, query }),
    savePractice: (answer) =>
      positionFromKey(answer.exercise) ? storage.savePractice(answer) : refuse('bad-payload'),
    readHeard: () => storage.readHeard(),
    saveHeard: (items) => storage.saveHeard(items),

    exportRounds: () => exportAs('rounds'),
    exportWorkbook: () => exportAs('workbook'),
    backUp: async () => {
      const path = await chooseDestination(window, 'backup');
      return path.ok ? storage.run('backUp', path.value) : path;
    },
    importBackup: async () => {
      const path = await chooseBackup(window);
      return path.ok ? storage.run('import', path.value) : path;
    },
    restoreBackup: (name) => restore(storage, name),
    erase: (erasure) => storage.run('erase', erasure),
    cancelWork: () => {
      profile.cancelWork();
      return DONE;
    },

    storageStatus: () => ok(storage.status),
    retrySaving: () => storage.retry(),
    dismissOutcome: () => {
      storage.dismissOutcome();
      return DONE;
    },
    dismissRecovery: () => storage.dismissRecovery(),

    dataFolder: () => ok({ path: profile.folder, copies: describeCopies(profile.folder) }),
    showDataFolder: async () =>
      (await shell.openPath(profile.folder)) === '' ? DONE : refuse('failed'),

    offerCommands: (commands) => {
      offerCommands(commands);
      return DONE;
    },
    copyText: async (text) => {
      await clipboard.writeText(text);
      return DONE;
    },
    logError: (text) => {
      logError(`Page: ${text}`);
      return DONE;
    },
  };
}
