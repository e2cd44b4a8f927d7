import type { Database } from 'better-sqlite3';
import { ok, refuse, type Result } from '../../shared/result.ts';
import type { Game } from '../../shared/rules/game.ts';
import type { WorkRefusal } from '../../shared/storage.ts';
import { PATIENT_MS } from '../store/database.ts';
import type { BackupSchedule } from './backup-schedule.ts';
import type { Profile } from './profile.ts';
import { solveAhead } from './solve-ahead.ts';
import type { UnsavedChanges } from './unsaved-changes.ts';

const FIRST_PAUSE_MS = 250;
export const LONGEST_PAUSE_MS = 4000;
/** A repair that keeps failing may take a tenth of the time, and no more. */
const PAUSE_PER_TRY = 10;

type Saved = Result<null, WorkRefusal>;

interface Needs {
  readonly profile: Profile;
  readonly unsaved: UnsavedChanges;
  readonly backups: BackupSchedule;
  /** What the page will ask for as soon as it hears that the trouble has gone. */
  readonly probe: (database: Database) => unknown;
  /** Trouble has come or gone. */
  readonly tell: () => void;
}

/** Gets what is unsaved into the database, and tries again for as long as there is trouble. */
export class Saver {
  readonly #needs: Needs;
  #trouble: WorkRefusal | null = null;
  #retry: NodeJS.Timeout | undefined;
  #pause = FIRST_PAUSE_MS;
  #isClosing = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get trouble(): WorkRefusal | null {
    return this.#trouble;
  }

  async save(isRetry = false): Promise<Saved> {
    const { profile } = this.#needs;
    let trouble;
    do {
      await profile.settled();
      trouble = this.#flush((game) => !solveAhead(game), isRetry);
    } while (trouble && profile.work);
    return trouble ? refuse(trouble) : ok(null);
  }

  /** For when there may be no later: it waits for nothing, not even the solver. */
  saveNow(): void {
    if (!this.#needs.profile.work) this.#flush(() => true);
  }

  /** Tries the database again, with any repair that failed, and then all that is unsaved. */
  async retry(): Promise<Saved> {
    const { backups, probe, profile } = this.#needs;
    const start = performance.now();
    profile.allowRepair();
    let probed = profile.useNow(probe);
    if (!probed.ok) {
      this.saveNow();
      await profile.repairsEnded();
      probed = profile.useNow(probe);
    }
    const spent = performance.now() - start;
    const saved = probed.ok ? await this.save(true) : this.meet(probed.refusal);
    this.#retryLater(PAUSE_PER_TRY * spent);
    if (saved.ok && backups.trouble) await backups.now();
    return saved;
  }

  /** Makes the trouble known, and starts trying again. */
  meet(trouble: WorkRefusal): Result<never, WorkRefusal> {
    this.#trouble = trouble;
    this.#needs.tell();
    if (!this.#retry) this.#retryLater(0);
    return refuse(trouble);
  }

  /** Gives whatever is unsaved a last try, with patience for a lock or a repair. */
  async close(): Promise<void> {
    const { profile, unsaved } = this.#needs;
    this.#isClosing = true;
    clearTimeout(this.#retry);
    profile.cancelWork();
    if (!unsaved.isEmpty) {
      profile.allowRepair();
      await profile.write((database) => database.pragma(`busy_timeout = ${PATIENT_MS}`));
      this.saveNow();
      await profile.repairsEnded();
      this.saveNow();
    }
    await profile.close();
  }

  #flush(isReady: (game: Game) => boolean, isRetry = false): WorkRefusal | undefined {
    const { backups, profile, tell, unsaved } = this.#needs;
    if (unsaved.isEmpty && !isRetry) return undefined;
    const trouble = unsaved.flush((change) => profile.useNow(change), isReady);
    if (!trouble) profile.noteSaved();
    // A write that began a repair is made again after it, and is no trouble yet.
    if (trouble && !profile.work) this.meet(trouble);
    if (!trouble && this.#trouble) {
      this.#trouble = null;
      this.#pause = FIRST_PAUSE_MS;
      clearTimeout(this.#retry);
      this.#retry = undefined;
      tell();
      backups.soon();
    }
    return trouble;
  }

  #retryLater(shortestPause: number): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    // Only an update helps with a newer database.
    if (!this.#trouble || this.#trouble === 'newer-database' || this.#isClosing) return;
    const pause = Math.max(this.#pause, shortestPause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => void this.retry(), pause).unref();
  }
}
