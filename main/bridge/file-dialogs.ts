import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { dayOf, isoDay, momentOf } from '../../shared/calendar.ts';
import { t } from '../../shared/language/translate.ts';
import { ok, refuse, type Result } from '../../shared/result.ts';
import { readNote, writeNote } from '../app/notes.ts';
import { isOwnFile } from '../store/files/own-files.ts';

const FILES = {
  rounds: { holds: 'rounds', extension: 'csv' },
  workbook: { holds: 'rounds', extension: 'xlsx' },
  backup: { holds: 'backup', extension: 'sqlite' },
  picture: { holds: 'picture', extension: 'png' },
} as const;
type Kind = keyof typeof FILES;

/** The end of a date, as in "rounds 25.12.2026", is not one. */
const EXTENSION = /\.[a-z][\w-]*$/i;

function filterFor(kind: Kind): FileFilter {
  return { name: t(`file-kind-${kind}`), extensions: [FILES[kind].extension] };
}

function systemFolder(name: 'documents' | 'home'): string {
  try {
    return app.getPath(name);
  } catch {
    // Windows has no answer for a folder that is missing, or redirected to a drive that is.
    return '';
  }
}

/** Where this kind of file was last saved, or else the first usual place that exists. */
function startingFolder(kind: Kind): string {
  const folders = [
    readNote(`${FILES[kind].holds}-folder`),
    systemFolder('documents'),
    systemFolder('home'),
  ];
  return folders.find((folder) => existsSync(folder)) ?? app.getPath('userData');
}

async function mayReplace(window: BrowserWindow, path: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('file-exists', { name: basename(path) }),
    buttons: [t('file-keep'), t('file-replace')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

/** Linux's dialogs add no extension. A workbook is known by its name, so only two others will do. */
function withExtension(typed: string, kind: Kind): string {
  const isComplete =
    kind === 'workbook' ? /\.(xlsx|csv)$/i.test(typed) : EXTENSION.test(typed) || existsSync(typed);
  return isComplete ? typed : `${typed}.${FILES[kind].extension}`;
}

/** @param date for the suggested name, if not today's */
export async function chooseDestination(
  window: BrowserWindow,
  kind: Kind,
  date = isoDay(dayOf(momentOf(new Date()))),
): Promise<Result<string, 'cancelled' | 'database-in-the-way'>> {
  const { holds, extension } = FILES[kind];
  const name = `${t(`file-name-${holds}`, { date })}.${extension}`;
  const { canceled, filePath: typed } = await dialog.showSaveDialog(window, {
    title: t(`file-title-${kind}`),
    defaultPath: join(startingFolder(kind), name),
    filters: [filterFor(kind)],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !typed) return refuse('cancelled');

  const path = withExtension(typed, kind);
  if (isOwnFile(app.getPath('userData'), path)) return refuse('database-in-the-way');
  // The dialog has asked only about the name that was typed.
  if (path !== typed && existsSync(path) && !(await mayReplace(window, path)))
    return refuse('cancelled');
  writeNote(`${holds}-folder`, dirname(path));
  return ok(path);
}

export async function chooseBackup(window: BrowserWindow): Promise<Result<string, 'cancelled'>> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: t('file-title-import'),
    defaultPath: startingFolder('backup'),
    filters: [filterFor('backup'), { name: t('file-kind-any'), extensions: ['*'] }],
    properties: ['openFile'],
  });
  return canceled || !filePaths[0] ? refuse('cancelled') : ok(filePaths[0]);
}
