// The tour's walk through Do your own sums.
import { DAY_MS } from '../../../shared/calendar.ts';
import { range } from '../../../shared/lists.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { gameAfter, HAND_OF, onOwnDice, SOLO } from '../../shared/known-games.ts';
import { withOwnSums } from '../../shared/own-sums.ts';
import { randomGame } from '../../shared/random-games.ts';
import type { App } from './app.ts';
import { reportDrawn } from './tour-statistics.ts';

export async function tourSums(app: App, visit: (name: string) => Promise<void>) {
  for (const day of range(1, 6)) {
    const start = Date.UTC(2024, 1, 1, 12) + day * DAY_MS;
    const plain = randomGame(`sums ${day}`, {
      mode: 'solo',
      rules: CLASSIC,
      dice: 'random',
      start,
    });
    await app.call('saveGame', recordOf(withOwnSums(plain, String(day)).game));
  }
  const header = { ...onOwnDice(SOLO), id: crypto.randomUUID() };
  await app.call('saveGame', recordOf(gameAfter(header, ...HAND_OF[43], { kind: 'own-sums' })));
  await app.call('saveSettings', { ownSums: true, atTable: header.id });
  await app.page.reload();

  await app.button('I’m stuck').waitFor();
  await visit('table-own-sums');
  await app.press('I’m stuck');
  await app.dialog().waitFor();
  await visit('sums-score');
  await app.button('Help me count', app.dialog()).click();
  await app.button('Chalk up 43').waitFor();
  await visit('sums-count-out');
  await app.press('Chalk up 43', 'Home', 'Statistics', 'Sums');
  await app.text('Every sum').waitFor();
  await reportDrawn(app);
  await visit('statistics-sums');
}
