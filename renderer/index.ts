import './app/shell.ts';
import { reportUncaughtErrors } from './app/bridge.ts';
import { reopenTable } from './app/new-games.ts';
import { preferences } from './app/preferences.ts';
import { shelf } from './app/shelf.ts';
import { ignoreRepeatedPresses } from './app/single-press.ts';

async function start(): Promise<void> {
  // With the fonts in hand the first screen is laid out once, and never in a stand-in.
  const fonts = ['1rem Fraunces', '1rem Caveat'].map((font) => document.fonts.load(font, 'a'));
  await Promise.all([preferences.load(), shelf.refresh(), ...fonts]);
  await reopenTable();
  document.body.append(document.createElement('app-shell'));
}

reportUncaughtErrors();
ignoreRepeatedPresses();
void start();
