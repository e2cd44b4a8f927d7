// The page draws the picture, and main asks the player where it is to go.
import { writeFile } from 'node:fs/promises';
import type { BrowserWindow } from 'electron';
import { ok, refuse, type Result } from '../../shared/result.ts';
import type { WorkRefusal } from '../../shared/storage.ts';
import { chooseDestination } from './file-dialogs.ts';
import { logError } from '../app/log.ts';
import { WholeFile } from '../store/files/whole-file.ts';
import { refusalFor } from '../store/trouble.ts';

export async function saveYearPicture(
  window: BrowserWindow,
  { year, png }: { readonly year: number; readonly png: Uint8Array },
): Promise<Result<{ readonly path: string }, WorkRefusal>> {
  const path = await chooseDestination(window, 'picture', String(year));
  if (!path.ok) return path;
  let file: WholeFile | undefined;
  try {
    file = new WholeFile(path.value);
    await writeFile(file.partial, png);
    file.finish();
    return ok({ path: path.value });
  } catch (error) {
    logError(error);
    return refuse(refusalFor(error) ?? 'failed');
  } finally {
    file?.discard();
  }
}
