// Finds the files that a recovery may take games from.
import { existsSync } from 'node:fs';
import { everyCopy } from '../files/backup-list.ts';
import { compareVersions } from '../records/history-version.ts';
import { wasErasedUnlisted } from '../migrations/old-erases.ts';
import { currentBackupPath, databasePath, rescuedPath } from '../paths.ts';
import { refusalFor } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { removeScratchCopies, Source } from './source.ts';

export class RecoverySources {
  /** The database itself, or the place where it was. */
  readonly live: Source;
  /** The same history, as it was saved from deleted files or by an unfinished recovery. */
  readonly rescued: Source | undefined;
  readonly current: Source | undefined;
  /** The dated backups and the files set aside, furthest first. */
  readonly others: readonly Source[];
  /** How many erases the history has had. */
  readonly erases: number;
  readonly unopened: string[] = [];
  readonly #folder: string;
  readonly #opened: Source[] = [];

  constructor(folder: string, watch: Watcher) {
    this.#folder = folder;
    const open = (path: string): Source => {
      watch('checking', null);
      const source = new Source(path, folder, watch);
      this.#opened.push(source);
      return source;
    };
    try {
      this.live = open(databasePath(folder));
      this.rescued = existsSync(rescuedPath(folder)) ? open(rescuedPath(folder)) : undefined;
      const copies = everyCopy(folder).flatMap(({ path, at }) => {
        try {
          const source = open(path);
          return source.flaw === 'newer-backup' ? [] : { source, at, version: source.version };
        } catch (error) {
          // One file that cannot be opened must not stand in the way of the others.
          const refusal = refusalFor(error);
          if (refusal !== 'read-only' && refusal !== 'storage-failed') throw error;
          this.unopened.push(path);
          return [];
        }
      });
      copies.sort((one, other) => compareVersions(other.version, one.version));
      const current = copies.find(({ source }) => source.path === currentBackupPath(folder));
      const own = [this.live.version, this.rescued?.version, current?.version];
      const [furthest = copies[0]?.version] = own
        .filter((version) => version !== undefined)
        .sort((one, other) => compareVersions(other, one));
      this.erases = furthest?.erases ?? 0;

      // One that has lost its version may be of any age. Its games are kept unless they are listed.
      const wanted = copies.filter(
        (copy) =>
          (!copy.version && !copy.source.isFirstFormat) ||
          !wasErasedUnlisted(copy, this.erases, folder),
      );
      this.current = current?.source;
      this.others = wanted.filter((copy) => copy !== current).map(({ source }) => source);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    for (const source of this.#opened.splice(0)) source.close();
    removeScratchCopies(this.#folder);
  }
}
