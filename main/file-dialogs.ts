import { statSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { dayOf, isoDay, momentOf } from '../shared/calendar.ts';
import { ok, refuse, type Result } from '../shared/result.ts';
import { databasePath } from './store/database.ts';

const FILES = {
  rounds: { title: 'Export rounds', name: 'Spreadsheet (CSV)', extension: 'csv' },
  backup: { title: 'Back up', name: 'Shut the Box backup', extension: 'sqlite' },
} as const;

function filterFor(kind: keyof typeof FILES): FileFilter {
  return { name: FILES[kind].name, extensions: [FILES[kind].extension] };
}

/** By identity, since links and letter case give one file many names. */
function isLiveDatabase(path: string): boolean {
  const identity = (file: string): string | undefined => {
    const found = statSync(file, { bigint: true, throwIfNoEntry: false });
    return found && `${found.dev}:${found.ino}`;
  };
  const chosen = identity(path);
  const live = databasePath(app.getPath('userData'));
  return (
    chosen !== undefined &&
    ['', '-wal', '-shm'].some((suffix) => identity(live + suffix) === chosen)
  );
}

export async function chooseDestination(
  window: BrowserWindow,
  kind: keyof typeof FILES,
): Promise<Result<string, 'cancelled' | 'database-in-the-way'>> {
  const { title, extension } = FILES[kind];
  const name = `shut-the-box-${kind}-${isoDay(dayOf(momentOf(new Date())))}.${extension}`;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(app.getPath('documents'), name),
    filters: [filterFor(kind)],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return refuse('cancelled');
  return isLiveDatabase(filePath) ? refuse('database-in-the-way') : ok(filePath);
}

export async function chooseBackup(window: BrowserWindow): Promise<Result<string, 'cancelled'>> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import a backup',
    filters: [filterFor('backup'), { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  return canceled || !filePaths[0] ? refuse('cancelled') : ok(filePaths[0]);
}
