// A process for killing.ts to kill. It prints a line at each step that it has completed.
import { writeSync } from 'node:fs';
import { connect } from '../../../main/store/database.ts';
import { isCounted } from '../../../main/store/derived/cache.ts';
import { recount } from '../../../main/store/derived/recount.ts';
import { readHistoryVersion } from '../../../main/store/records/history-version.ts';
import { updateCurrentBackup } from '../../../main/store/files/current-backup.ts';
import { erase } from '../../../main/store/files/erase.ts';
import { importBackup } from '../../../main/store/files/import.ts';
import { readRecord, saveGame } from '../../../main/store/records/games.ts';
import { joinPeople } from '../../../main/store/records/people-changes.ts';
import { MIGRATIONS } from '../../../main/store/migrations/index.ts';
import { recover } from '../../../main/store/recovery/recover.ts';
import { upgrade } from '../../../main/store/upgrade.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { unwrap } from '../../../shared/result.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { randomGame, randomGameStates } from '../../shared/random-games.ts';

const [task, folder, argument] = process.argv.slice(2);
const say = (line) => writeSync(1, `${line}\n`);

function connectAfterKill() {
  const database = connect(folder);
  if (isCounted(database, readHistoryVersion(database))) return database;
  database.close();
  recount(folder, () => {});
  return connect(folder);
}

const TASKS = {
  play() {
    const database = connectAfterKill();
    for (let seed = Number(argument); ; seed++) {
      const states = randomGameStates(seed, { rules: CLASSIC });
      const held = readRecord(database, states[0].header.id).value?.actions.length ?? 0;
      for (const game of states.slice(held + 1)) {
        unwrap(saveGame(database, game));
        say(`${seed} ${game.actions.length}`);
      }
    }
  },
  async backUp() {
    const database = connectAfterKill();
    for (let seed = Number(argument); ; seed++) {
      unwrap(saveGame(database, randomGame(seed, { rules: CLASSIC })));
      say(`saved ${seed}`);
      await updateCurrentBackup(database, folder, () => {});
      say(`backed-up ${seed}`);
    }
  },
  import() {
    const database = connectAfterKill();
    // As in a large import, uncommitted pages spill into the log.
    database.pragma('cache_size = 5');
    return importBackup(database, folder, argument, say);
  },
  remove: () => erase(connectAfterKill(), folder, { kind: 'person', person: argument }, say),
  join: () => joinPeople(connectAfterKill(), { person: argument, into: FIRST_PERSON }, say),
  migrate() {
    const later = {
      sql: 'CREATE TABLE later (note TEXT) STRICT',
      convert: () => void say('converting'),
    };
    say('opening');
    return upgrade(folder, () => {}, [...MIGRATIONS, later]);
  },
  recover: () => recover(folder, (stage) => say(stage)),
};

void TASKS[task]();
// Stays alive until it is killed, or its parent goes.
process.stdin.resume();
