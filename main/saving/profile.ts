import { EventEmitter } from 'node:events';
import type { Database } from 'better-sqlite3';
import { ok, refuse, type Result } from '../../shared/result.ts';
import type { Progress, Recovery, Repair, Task, Work, WorkRefusal } from '../../shared/storage.ts';
import type { Job, JobInput, JobResult } from '../jobs/jobs.ts';
import { RunningJobs, type JobStarter } from '../jobs/running-jobs.ts';
import { Connection } from '../store/connection.ts';
import { foldLog, peek } from '../store/database.ts';
import { backUpAtQuit } from '../store/files/upkeep.ts';
import { refusalFor } from '../store/trouble.ts';

/** A disk that spoils each new file must not keep the app recovering with no save in between. */
export const MOST_RECOVERIES = 5;
const STARTING: Progress = { stage: 'checking', done: null };

type Stored<Value> = Result<Value, WorkRefusal>;

interface ProfileEvents {
  /** Long work has begun, moved on or ended. */
  work: [];
  /** A recovery has an account to give. An upgrade or a recount has none. */
  repaired: [Recovery | null];
  /** For the log. */
  trouble: [unknown];
}

interface UnderWay<Kind> {
  readonly kind: Kind;
  readonly ended: Promise<unknown>;
  progress: Progress;
}

/**
 * A player's data folder, and the life of the database in it. Storage may fail at any call, so each
 * gives a result, and the next tries afresh. A call that meets damage or an old format starts the
 * repair, waits for it, and is then made again.
 */
export class Profile extends EventEmitter<ProfileEvents> {
  readonly folder: string;
  readonly #connection: Connection;
  readonly #jobs: RunningJobs;
  #task: UnderWay<Task> | undefined;
  #isTaskCancelled = false;
  #repair: UnderWay<Repair> | undefined;
  /** Why the last repair failed. Further tries wait for `allowRepair`, and are neither shown nor awaited. */
  #setback: WorkRefusal | undefined;
  #mayRepair = true;
  #recoveries = 0;
  #isClosed = false;

  constructor(folder: string, startJob: JobStarter) {
    super();
    this.folder = folder;
    this.#connection = new Connection(folder);
    this.#jobs = new RunningJobs(folder, startJob, (problem) => this.emit('trouble', problem));
  }

  /** The long work that the page should be blocked for. */
  get work(): Work | null {
    const shown = this.#awaitedRepair ?? this.#task;
    return shown ? { kind: shown.kind, progress: shown.progress } : null;
  }

  get #awaitedRepair(): UnderWay<Repair> | undefined {
    return this.#setback ? undefined : this.#repair;
  }

  /** Answers at once. During a repair it reads the file as it is, which is good for settings only. */
  read<Value>(query: (database: Database) => Value): Stored<Value> {
    const result = this.useNow(query);
    return this.#repair ? this.#attempt(() => peek(this.folder, query)) : result;
  }

  /** Reads or writes at once, or says why it cannot. */
  useNow<Value>(use: (database: Database) => Value): Stored<Value> {
    if (this.#isClosed) return refuse('cancelled');
    if (this.#repair) return refuse(this.#setback ?? 'busy');
    const result = this.#attempt(() => {
      const database = this.#connection.database();
      return database && ok(use(database));
    });
    if (result.ok) return result.value ?? this.#startRepair('upgrade');
    return result.refusal === 'damaged' ? this.#startRepair('recover') : result;
  }

  query<Value>(query: (database: Database) => Value): Promise<Stored<Value>> {
    return this.#repaired(() => this.useNow(query));
  }

  /** Also waits out the player's long work, which may hold the write lock for minutes. */
  async write<Value>(change: (database: Database) => Value): Promise<Stored<Value>> {
    await this.settled();
    return this.query(change);
  }

  /** Resolves once no long work is under way. */
  async settled(): Promise<void> {
    while (this.work) await (this.#awaitedRepair ?? this.#task)?.ended;
  }

  /** Runs a job in the background. */
  runJob<Name extends Job>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
    this.allowRepair();
    return this.#repaired(() => this.#run(name, input));
  }

  /** Runs one of the player's tasks, which show their progress and can be cancelled, one at a time. */
  async runExclusive<Name extends Task>(
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobResult<Name>> {
    if (this.#task) return refuse('work-under-way');
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    const task: UnderWay<Task> = { kind: name, ended, progress: STARTING };
    this.#task = task;
    this.#isTaskCancelled = false;
    this.allowRepair();
    this.emit('work');
    // A backup of the history as it was must not land after an erase.
    await Promise.all([this.#jobs.cancel('checkHistory'), this.#jobs.cancel('keepBackups')]);
    const result = await this.#repaired(() =>
      this.#isTaskCancelled ? refuse('cancelled') : this.#run(name, input, task),
    );
    this.#task = undefined;
    resolve();
    this.emit('work');
    return result;
  }

  cancelWork(): void {
    this.#isTaskCancelled = true;
    if (this.#task) void this.#jobs.cancel(this.#task.kind);
  }

  /** Lets a repair that failed be tried once more, by the next call that needs it. */
  allowRepair(): void {
    this.#mayRepair = true;
  }

  /** Follows each save, which shows that the last recovery did some good. */
  noteSaved(): void {
    this.#recoveries = 0;
    this.useNow(foldLog);
  }

  /** Resolves once no repair is under way, shown or not. */
  async repairsEnded(): Promise<void> {
    while (this.#repair) await this.#repair.ended;
  }

  /** Undoes any work under way, and leaves the backups with all that was saved. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#jobs.cancel(), this.repairsEnded()]);
    // The window has gone, so this thread has time for it.
    const backUp = async (): Promise<void> => {
      const database = this.#connection.isOpen ? this.#connection.database() : undefined;
      if (database) await backUpAtQuit(database, this.folder);
    };
    await backUp().catch((error: unknown) => this.emit('trouble', error));
    await this.#connection.release();
  }

  #attempt<Value>(step: () => Value): Stored<Value> {
    try {
      return ok(step());
    } catch (error) {
      const refusal = refusalFor(error) ?? 'failed';
      this.emit('trouble', error);
      // After these the connection can still read, and on a full disk a new one might not open.
      if (!['busy', 'disk-full', 'damaged'].includes(refusal)) this.#connection.reset();
      return refuse(refusal);
    }
  }

  async #repaired<Answer extends Stored<unknown>>(
    attempt: () => Answer | Promise<Answer>,
  ): Promise<Answer> {
    for (;;) {
      while (this.#awaitedRepair) await this.#awaitedRepair.ended;
      const result = await attempt();
      if (result.ok || !this.#awaitedRepair) return result;
    }
  }

  async #run<Name extends Job>(
    name: Name,
    input: JobInput<Name>,
    shown?: UnderWay<Task>,
  ): Promise<JobResult<Name>> {
    const opened = this.useNow(() => null);
    if (!opened.ok) return opened;
    const result = await this.#jobs.run(name, input, shown && this.#reporter(shown));
    return !result.ok && result.refusal === 'damaged' ? this.#startRepair('recover') : result;
  }

  #reporter(work: UnderWay<Task | Repair>): (progress: Progress) => void {
    return (progress) => {
      work.progress = progress;
      this.emit('work');
    };
  }

  /** @returns the answer for the call that found the need */
  #startRepair(kind: Repair): Result<never, WorkRefusal> {
    const isAllowed = this.#mayRepair && this.#recoveries < MOST_RECOVERIES && !this.#isClosed;
    if (isAllowed && !this.#repair) {
      const { promise: ended, resolve } = Promise.withResolvers<void>();
      this.#repair = { kind, ended, progress: STARTING };
      void this.#runRepair(this.#repair).finally(resolve);
      this.emit('work');
    }
    return refuse(this.#setback ?? (kind === 'recover' ? 'damaged' : 'busy'));
  }

  async #runRepair(repair: UnderWay<Repair>): Promise<void> {
    const result = await this.#repairFiles(repair).catch((error: unknown) => {
      this.emit('trouble', error);
      return refuse(refusalFor(error) ?? 'failed');
    });
    this.#repair = undefined;
    if (!result.ok && result.refusal === 'damaged' && repair.kind === 'upgrade') {
      this.#startRepair('recover');
      return;
    }
    this.#setback = result.ok ? undefined : result.refusal;
    this.#mayRepair = result.ok;
    if (result.ok && repair.kind === 'recover') this.#recoveries++;
    if (result.ok) this.emit('repaired', result.value);
    this.emit('work');
  }

  async #repairFiles(repair: UnderWay<Repair>): Promise<JobResult<Repair>> {
    // A file can only be moved once nothing has it open.
    await this.#jobs.cancel();
    await this.#connection.release();
    if (this.#isClosed) return refuse('cancelled');
    return this.#jobs.run(repair.kind, null, this.#reporter(repair));
  }
}
