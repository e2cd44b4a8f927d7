// The tour's walk through Statistics. It starts at Home, and ends in Statistics.
import { expect } from '@playwright/test';
import { friends, MATCH, perfectGame, SOLO } from '../../shared/known-games.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import type { App } from './app.ts';

/** A short sample history may have neither. */
const EXTRA_GAMES = [
  friends('Bartholomew Fortescue-Sm', 'ليلى', 'Zoë <b>'),
  {
    ...MATCH,
    id: MATCH.id.replace('0', 'f'),
    dice: { kind: 'random', code: 'ab'.repeat(16) },
  } as const,
];
const CHALLENGED = { ...SOLO, id: SOLO.id.replace('0', 'e') };

export async function reportDrawn(app: App) {
  await app.page.locator('[aria-busy="false"]').waitFor();
}

export async function tourStatistics(app: App, visit: (name: string) => Promise<void>) {
  const look = async (name: string, charts = 0) => {
    await reportDrawn(app);
    await expect(app.page.locator('pub-chart svg')).toHaveCount(charts);
    await visit(name);
  };
  for (const header of EXTRA_GAMES) await app.call('saveGame', recordOf(perfectGame(header)));
  await app.call('saveGame', recordOf(perfectGame(CHALLENGED)));
  const rival = { name: 'Bartholomew Fortescue-Sm', total: 60, scores: null };
  await app.call('saveChallenge', { gameId: CHALLENGED.id, ...rival });
  await app.press('Statistics');
  await look('statistics', 4);
  await app.text('Show as a table').first().click();
  await visit('statistics-table');
  await app.press('Rounds played');
  await look('statistics-rounds');
  await app.press('Records');
  await look('statistics-records');
  await app.press('Luck and skill');
  await look('statistics-coach', 1);
  await app.press('Dice');
  await look('statistics-dice', 3);
  await app.press('Your year');
  await look('statistics-year');
  await app.press('Your data');
  await visit('statistics-data');
  await app.press('Erase all statistics…');
  await app.dialog().waitFor();
  await visit('erase');

  await app.press('Keep them', 'Overview', 'Games played');
  await look('statistics-history');
  await app.page.getByRole('rowheader').getByRole('button').first().click();
  await app.dialog().waitFor();
  await visit('statistics-game');
  await app.press('Review');
  await app.region('Turn by turn').waitFor();
  await visit('review');

  await app.press('Back', 'Overview');
  await app.select('Mode', 'Friends');
  await look('statistics-league');
  await app.press('Rename a friend…');
  await app.dialog().waitFor();
  await visit('statistics-rename');
  await app.press('Cancel');
  await app.select('Period', 'A month or dates…');
  await visit('statistics-period');
  await app.press('Close');
  await app.select('Period', 'Today');
  await look('statistics-empty');
}
