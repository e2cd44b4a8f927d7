import type { Profile } from './profile.ts';
import { isUpkeepDue } from '../store/files/upkeep.ts';

/** Long enough for the window to be up, or for a game's result to be on show. */
export const BACKUP_DELAY_MS = 3000;

/**
 * Gives the function that sees to the backups a little later. Calling it as games end covers an
 * app left open for days, with no clock ticking in between.
 */
export function backupSchedule(profile: Profile): () => void {
  let state: 'idle' | 'waiting' | 'working' | 'wanted-again' = 'idle';

  async function keepBackups(): Promise<void> {
    await profile.settled();
    state = 'working';
    const isDue = profile.useNow((database) => isUpkeepDue(database, profile.folder));
    if (isDue.ok && isDue.value) await profile.runJob('keepBackups', null);
  }

  function carryOn(): void {
    const isWanted = state === 'wanted-again';
    state = 'idle';
    if (isWanted) backUpSoon();
  }

  function backUpSoon(): void {
    if (state === 'working') state = 'wanted-again';
    if (state !== 'idle') return;
    state = 'waiting';
    setTimeout(() => void keepBackups().finally(carryOn), BACKUP_DELAY_MS).unref();
  }

  return backUpSoon;
}
