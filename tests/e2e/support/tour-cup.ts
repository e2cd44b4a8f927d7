// The tour's stops in the Estuary Cup. It starts at Home.
import { expect } from '@playwright/test';
import { recordOf, type Game } from '../../../shared/rules/game.ts';
import { LESSONS } from '../../../shared/settings.ts';
import { wholeCup } from '../../shared/cup/played-ties.ts';
import type { App } from './app.ts';
import type { Visit } from './tour.ts';

export async function storeTies(app: App, games: readonly Game[]) {
  for (const game of games)
    expect(await app.call('saveGame', recordOf(game))).toMatchObject({ ok: true });
}

export async function tourCup(app: App, visit: Visit) {
  await storeTies(app, [...wholeCup(1), ...wholeCup(2).slice(0, 4)]);
  // A first game's tips would take the place of Marge's.
  await app.call('saveSettings', { lessonsLearnt: LESSONS });
  await app.page.reload();
  await app.press('Estuary Cup');
  await app.region('Winners').waitFor();
  await visit('cup');
  await app.press('Play Meena');
  await app.text(/Meena waits/).waitFor();
  await visit('table-cup');
}
