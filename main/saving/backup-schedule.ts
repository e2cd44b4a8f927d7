import type { Result } from '../../shared/result.ts';
import type { WorkRefusal } from '../../shared/storage.ts';
import { holdsAnything } from '../store/files/backups.ts';
import { isUpkeepDue } from '../store/files/upkeep.ts';
import { hasBackups } from '../store/paths.ts';
import type { Profile } from './profile.ts';

/** Long enough for the window to be up, or for a game's result to be on show. */
export const BACKUP_DELAY_MS = 3000;

/**
 * Checks the history once, and sees to the backups whenever it is asked. Asking as games end covers
 * an app left open for days, with no clock ticking in between.
 */
export class BackupSchedule {
  /** Why the last try made no backup. */
  trouble: WorkRefusal | null = null;
  readonly #profile: Profile;
  readonly #onTrouble: () => void;
  #state: 'idle' | 'waiting' | 'working' | 'wanted-again' = 'idle';
  #timer: NodeJS.Timeout | undefined;
  #isChecked = false;

  /** @param onTrouble called when trouble comes, changes or goes */
  constructor(profile: Profile, onTrouble: () => void) {
    this.#profile = profile;
    this.#onTrouble = onTrouble;
  }

  soon(): void {
    if (this.#state === 'working') this.#state = 'wanted-again';
    if (this.#state !== 'idle') return;
    this.#state = 'waiting';
    this.#timer = setTimeout(() => void this.now(), BACKUP_DELAY_MS).unref();
  }

  async now(): Promise<void> {
    if (this.#state === 'working' || this.#state === 'wanted-again') return this.soon();
    clearTimeout(this.#timer);
    this.#state = 'working';
    try {
      await this.#profile.settled();
      if (!this.#isChecked) this.#isChecked = await this.#check();
      await this.#profile.settled();
      await this.#backUp();
    } finally {
      this.#carryOn();
    }
  }

  async #check(): Promise<boolean> {
    const profile = this.#profile;
    const hasPast = profile.useNow(
      (database) => holdsAnything(database) || hasBackups(profile.folder),
    );
    return hasPast.ok && (!hasPast.value || (await profile.runJob('checkHistory', null)).ok);
  }

  async #backUp(): Promise<void> {
    const profile = this.#profile;
    const isDue = profile.useNow((database) => isUpkeepDue(database, profile.folder));
    // Trouble with the database itself is told by whoever next needs it.
    if (isDue.ok) this.#note(isDue.value ? await profile.runJob('keepBackups', null) : isDue);
  }

  #note(result: Result<unknown, WorkRefusal>): void {
    const trouble = result.ok ? null : result.refusal;
    if (trouble === 'cancelled' || trouble === this.trouble) return;
    this.trouble = trouble;
    this.#onTrouble();
  }

  #carryOn(): void {
    const isWanted = this.#state === 'wanted-again';
    this.#state = 'idle';
    if (isWanted) this.soon();
  }
}
