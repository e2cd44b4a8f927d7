// Small facts about this computer. They stay out of the database, which travels in backups.
// Losing one costs only a convenience.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { logError } from './log.ts';

type Note = 'closing' | 'backup-folder' | 'rounds-folder' | 'picture-folder';

function pathOf(note: Note): string {
  return join(app.getPath('userData'), 'notes', note);
}

/** Empty if there is none. */
export function readNote(note: Note): string {
  try {
    return readFileSync(pathOf(note), 'utf8');
  } catch {
    return '';
  }
}

export function writeNote(note: Note, text: string): void {
  if (readNote(note) === text) return;
  try {
    mkdirSync(dirname(pathOf(note)), { recursive: true });
    writeFileSync(pathOf(note), text);
  } catch (error) {
    logError(error);
  }
}
