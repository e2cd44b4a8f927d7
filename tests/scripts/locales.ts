import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { makeScratch, removeScratch } from '../packaging/support/commands.ts';

/** A folder like locales/, for the length of a test. */
export function localesOf(files: Record<string, string>, source?: string) {
  const folder = makeScratch();
  onTestFinished(() => removeScratch(folder));
  if (source) cpSync(source, join(folder, 'en'), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
