// Loads the page, and never leaves the window blank: it is loaded again, or the player is told why not.
import type { BrowserWindow } from 'electron';
import { FAILURE_NAME } from '../../shared/bridge-names.ts';
import { giveUp } from '../app/give-up.ts';
import { logError } from '../app/log.ts';
import { PAGE_URL, servePage } from './protocol.ts';

/** This many crashes within a minute mean that reloading is not helping. */
const MOST_CRASHES = 4;
/** Chromium's code for a load that another load, or closing the window, has cut short. */
const ABORTED = -3;

/** Settles only if the page fails. Without its styles it would start, but could not be played. */
const FAILURE = `(() => {
  for (const { sheet, href } of document.querySelectorAll('link[rel=stylesheet]')) {
    try {
      if (sheet.cssRules.length > 0) continue;
    } catch {}
    return 'The styles could not be read: ' + href;
  }
  return window.${FAILURE_NAME} ?? 'The page did not start.';
})()`;

export function loadPage(window: BrowserWindow): void {
  giveUpIfBroken(window);
  reloadAfterCrash(window);
  // A failure has been reported above. Closing the window early rejects this too, and is none.
  window.loadURL(PAGE_URL).catch(() => {});
}

function giveUpIfBroken({ webContents }: BrowserWindow): void {
  /** Errors that do not stop the page by themselves, but explain it if it stops. */
  const clues: string[] = [];
  const fail = (problem: string): void => giveUp([problem, ...clues.slice(-3)].join('\n'));

  servePage((error) => clues.push(String(error)));
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') clues.push(message);
  });
  webContents.on('preload-error', (_, path, error) =>
    giveUp(`${path} could not be run.\n${String(error)}`),
  );
  webContents.on('did-fail-load', (_, code, description) => {
    if (code !== ABORTED) fail(`The page could not be loaded: ${description}`);
  });
  // Asked for directly, since the bridge may be the very thing that is missing.
  webContents.on('did-finish-load', () => {
    webContents.executeJavaScript(FAILURE).then(fail, logError);
  });
}

/** Every move is saved, so a reloaded page comes back to the same game. */
function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    const problem = `The page stopped: ${reason}, code ${exitCode}`;
    crashes = [...crashes.filter((at) => at > Date.now() - 60_000), Date.now()];
    if (crashes.length >= MOST_CRASHES) return giveUp(problem);
    logError(problem);
    // Reloading inside this event can crash the main process too.
    setImmediate(() => window.isDestroyed() || window.reload());
  });
}
