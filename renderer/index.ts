import './app/shell.ts';
import { reportUncaughtErrors } from './app/bridge.ts';
import { reopenTable } from './app/new-games.ts';
import { preferences } from './app/preferences.ts';
import { shelf } from './app/shelf.ts';
import { ignoreRepeatedPresses } from './app/single-press.ts';

async function start(): Promise<void> {
  await Promise.all([preferences.load(), shelf.refresh()]);
  await reopenTable();
  document.body.append(document.createElement('app-shell'));
}

reportUncaughtErrors();
ignoreRepeatedPresses();
void start();
