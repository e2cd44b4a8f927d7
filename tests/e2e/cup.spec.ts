import { wholeCup } from '../shared/cup/played-ties.ts';
import { expect, test } from './support/fixtures.ts';
import { afterRound, byKeyboard, playOn, storedGame } from './support/play.ts';
import { storeTies } from './support/tour-cup.ts';

test('wins the Estuary Cup across a restart, and goes on to the harder one', async ({
  ownApp: app,
  launch,
}) => {
  await expect(app.button('Estuary Cup')).toHaveCount(0);
  await storeTies(app, wholeCup(1).slice(0, -1));
  await app.page.reload();
  await app.press('Estuary Cup');
  await expect(app.text(/^Through, \d+ to \d+$/)).toHaveCount(5);
  await expect(app.region('Winners')).toHaveCount(0);
  await app.press('Play the final', 'Roll two dice');
  await expect.poll(() => app.storedActions()).toEqual(['roll']);
  const begun = await storedGame(app);
  const game = await playOn(app, begun, { presser: byKeyboard(app), until: afterRound(1) });
  await app.kill();

  const again = await launch();
  await again.press('Home', 'Resume tie');
  await expect(again.region('Scores').getByRole('columnheader')).toHaveText([
    /Round/,
    /You/,
    /Marge/,
  ]);
  const resumed = await storedGame(again);
  expect(resumed.header).toEqual(game.header);
  expect(resumed.actions).toHaveLength(game.actions.length);
  await playOn(again, resumed, { presser: byKeyboard(again) });
  // Perfect play is level with her on any dice.
  await expect(again.region('Result')).toContainText('You win the final');
  await expect(again.region('Result')).toContainText('The Estuary Cup is yours.');
  await expect(again.page.locator('cup-shelf .trophy')).toBeVisible();
  await again.resize(760, 1350);
  const slate = await again.region('Scores').boundingBox();
  const shelf = await again.page.locator('cup-shelf').boundingBox();
  expect(shelf.x).toBeGreaterThan(slate.x + slate.width);

  await again.press('Collect the Cup', 'Add your name');
  await again.dialog().getByRole('textbox').fill('Nan');
  await again.page.keyboard.press('Enter');
  await expect(again.region('Winners')).toContainText('Nan');
  await again.press('Play the harder Cup');
  await expect(again.page.getByRole('img', { name: 'Gary' })).toBeVisible();
  await expect(again.button('Hint')).toHaveCount(0);
  await again.page.keyboard.press('o');
  expect((await again.call('readSettings')).value.odds).toBe(false);
  const menuHasOdds = () =>
    again.electron.evaluate(
      ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('odds').enabled,
    );
  expect(await menuHasOdds()).toBe(false);
});
