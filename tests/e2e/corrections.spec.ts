import { recordOf } from '../../shared/rules/game.ts';
import { friends, perfectGame } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';

test('a friend is renamed, and the only game is struck out, reviewed and put back', async ({
  app,
}) => {
  await app.call('saveGame', recordOf(perfectGame(friends('Jon', 'Ann'))));
  await app.press('Statistics');
  await app.select('Mode', 'Friends');
  await app.press('Rename a friend…');
  await app.select('Friend', 'Jon');
  await app.page.getByRole('textbox', { name: 'New name' }).fill('John');
  await app.press('Rename');
  await expect(app.page.getByRole('table', { name: 'League table' })).toContainText('John');

  await app.press('History');
  await app.page
    .getByRole('table', { name: 'Games' })
    .getByRole('rowheader')
    .getByRole('button')
    .click();
  await app.press('Strike out');
  await expect(app.button('1 game struck out')).toBeVisible();
  await app.region('Struck out').getByRole('rowheader').getByRole('button').click();
  await app.press('Review');
  await expect(app.page.getByRole('combobox')).toContainText('John');
  await expect(app.page.locator('game-summary')).toContainText('John');

  await app.press('Back');
  await app.button(/^Put back/).click();
  await expect(app.region('History')).toContainText('John and Ann');
  await app.press('League', 'Undo the renaming of Jon');
  await expect(app.page.getByRole('table', { name: 'League table' })).toContainText('Jon');
});
