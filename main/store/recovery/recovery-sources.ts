// Finds the files that a recovery may take games from.
import { existsSync } from 'node:fs';
import { everyCopy } from '../files/backup-list.ts';
import { compareVersions, FIRST_VERSION, type HistoryVersion } from '../history-version.ts';
import { databasePath, datedBackups, rescuedPath } from '../paths.ts';
import { refusalFor } from '../trouble.ts';
import type { Watcher } from '../watcher.ts';
import { removeScratchCopies, Source } from './source.ts';

export class RecoverySources {
  /** The database itself, or the place where it was. */
  readonly live: Source;
  /** The same history, as it was saved from deleted files or by an unfinished recovery. */
  readonly rescued: Source | undefined;
  /** The other copies of the current history, furthest first. */
  readonly backups: readonly Source[];
  /** The furthest that any file shows the history to have got. */
  readonly furthest: HistoryVersion;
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
      const versions = [this.live.version, this.rescued?.version, copies[0]?.version];
      this.furthest =
        versions
          .filter((version) => version !== undefined)
          .sort(compareVersions)
          .at(-1) ?? FIRST_VERSION;

      // The first format has no versions. All that shows an erase is the backup made just before it.
      const erasedAt = datedBackups(folder).find(({ reason }) => reason === 'before-erase')?.at;
      const { erases } = this.furthest;
      this.backups = copies
        .filter(({ source, at, version }) =>
          source.isFirstFormat ? erases === 0 && at > (erasedAt ?? -1) : version?.erases === erases,
        )
        .map(({ source }) => source);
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
