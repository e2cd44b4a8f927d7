// The work whose time grows with the history. It runs in a worker, so the window keeps answering.
import type { Database } from 'better-sqlite3';
import type { Erasure, Join } from '../../shared/household/people-schemas.ts';
import type { PersonId } from '../../shared/household/people.ts';
import type { Result } from '../../shared/result.ts';
import type { Progress, WorkRefusal } from '../../shared/storage.ts';
import { emptyLog } from '../store/database.ts';
import { history } from '../store/figures/lists/games.ts';
import { householdFigures } from '../store/figures/standings/household.ts';
import { records } from '../store/figures/record-book.ts';
import { roundHistory } from '../store/figures/lists/rounds.ts';
import { statistics } from '../store/figures/statistics.ts';
import { sums } from '../store/figures/sum-tallies.ts';
import { backUpTo } from '../store/files/backups.ts';
import { erase } from '../store/files/erase.ts';
import { exportRounds } from '../store/files/export.ts';
import { importBackup } from '../store/files/import.ts';
import { checkHistory, keepBackups } from '../store/files/upkeep.ts';
import { joinPeople } from '../store/records/people-changes.ts';
import { pastMistakes } from '../store/records/practice.ts';
import { recover } from '../store/recovery/recover.ts';
import { upgrade } from '../store/upgrade.ts';
import type { Watcher } from '../store/watcher.ts';

export interface Workspace {
  /** Connected when first asked for. */
  readonly database: Database;
  readonly folder: string;
  readonly watch: Watcher;
}

/** A job that answers a question about one person. */
function reading<Query, Answer>(
  read: (database: Database, person: PersonId, query: Query) => Answer,
): (workspace: Workspace, input: { readonly person: PersonId; readonly query: Query }) => Answer {
  return ({ database }, { person, query }) => read(database, person, query);
}

export const JOBS = {
  statistics: reading(statistics),
  history: reading(history),
  roundHistory: reading(roundHistory),
  records: reading(records),
  sums: reading(sums),
  householdFigures: reading(householdFigures),
  pastMistakes: reading(pastMistakes),
  checkHistory: ({ database, folder, watch }: Workspace, _none: null) =>
    checkHistory(database, folder, watch),
  keepBackups: ({ database, folder, watch }: Workspace, _none: null) =>
    keepBackups(database, folder, watch),

  export: ({ database, watch }: Workspace, path: string) =>
    exportRounds(database, path, watch).then((rounds) => ({ path, rounds })),
  backUp: ({ database, watch }: Workspace, path: string) =>
    backUpTo(database, path, watch).then((games) => ({ path, games })),
  import: ({ database, folder, watch }: Workspace, path: string) =>
    importBackup(database, folder, path, watch),
  erase: ({ database, folder, watch }: Workspace, erasure: Erasure) =>
    erase(database, folder, erasure, watch).then(() => null),
  join: ({ database, watch }: Workspace, join: Join) => {
    joinPeople(database, join, watch);
    emptyLog(database);
    return null;
  },

  upgrade: ({ folder, watch }: Workspace, _none: null) => upgrade(folder, watch).then(() => null),
  recover: ({ folder, watch }: Workspace, _none: null) => recover(folder, watch),
};

export type Job = keyof typeof JOBS;
export type JobInput<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends Job> = Result<
  Awaited<ReturnType<(typeof JOBS)[Name]>>,
  WorkRefusal
>;

export interface JobOrder<Name extends Job = Job> {
  readonly name: Name;
  readonly input: JobInput<Name>;
  readonly folder: string;
  /** Shared memory, set to 1 to cancel: a busy worker cannot read messages. */
  readonly cancelled: Int32Array;
}

export type JobMessage<Name extends Job = Job> =
  | { readonly progress: Progress }
  /** The cause of a refusal is for the log. */
  | { readonly result: JobResult<Name>; readonly cause?: string };
