import { join } from 'node:path';
import { TALES } from '../../renderer/words/marge/tales/index.ts';
import { MATCH } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { byKeyboard, finish, onCode } from './support/play.ts';

const finishMatch = (app: App) => finish(app, onCode(MATCH, 'pub66'), { presser: byKeyboard(app) });

async function heardIn(app: App) {
  const { value } = await app.call('readHeard');
  return TALES.filter(({ id }) => `tale:${id}` in value).map(({ id }) => id);
}

test('a tale follows each match, is told once, and travels with a backup', async ({
  ownApp: app,
  launch,
  scratch,
}) => {
  // The first match has beer mats for its news, so its tale is in the Review.
  await finishMatch(app);
  await app.press('Review', 'Hear a tale');
  await expect(app.dialog('The Corner Table, 1962')).toContainText('I was nineteen');
  await app.press('OK');

  await finishMatch(app);
  await expect(app.button('Play again')).toBeFocused();
  await app.press('Hear a tale');
  await expect(app.dialog('One Small Sherry, 1962')).toContainText('seen it in a trifle');
  await app.page.keyboard.press('Escape');
  await expect(app.button('Play again')).toBeFocused();
  expect(await heardIn(app)).toEqual(['the-corner-table', 'one-small-sherry']);

  const backup = join(scratch, 'backup.sqlite');
  await app.willChooseFile(backup);
  await app.call('backUp');
  await app.quit();

  const other = await launch(join(scratch, 'other'));
  await other.press('Statistics', 'Your data');
  await other.willChooseFile(backup);
  await other.button(/^Import/).click();
  await other.press('OK', 'Home', 'Your corner');
  await expect(other.button(/^Marge’s tales/)).toHaveAccessibleDescription('2 heard');
  await other.button(/^Marge’s tales/).click();
  await expect(other.page.getByRole('navigation').getByRole('button')).toHaveText([
    'The Corner Table 1962',
    'One Small Sherry 1962',
  ]);
  await other.button('Earlier').press('Enter');
  await expect(other.page.getByRole('article')).toContainText('I was nineteen');
  await expect(other.button('Earlier')).toBeFocused();
  await expect(other.text('38 more to come')).toBeVisible();
});
