import { newGame, recordOf } from '../../shared/rules/game.ts';
import { freshDice } from '../main/store/mats/known.ts';
import { perfectGame, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { violationsInBothThemes } from './support/axe.ts';
import { expect, test, writeSampleProfile } from './support/fixtures.ts';
import { finish } from './support/play.ts';

/** The wood of the box on screen, and how light its dice are, from 0 to 255. */
function finishShown(app: App) {
  return app.page.locator('pub-box .box').evaluate((box) => {
    const canvas = box.querySelector('pub-dice').shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const greens = data.filter((_, index) => index % 4 === 1 && data[index + 2] === 255);
    const light = greens.reduce((total, green) => total + green, 0) / greens.length;
    return { wood: getComputedStyle(box).getPropertyValue('--walnut'), light };
  });
}

test('a game earns mats, which show on its result, hang on the wall, and lead back to it', async ({
  app,
}) => {
  // Perfect play on these dice comes to 29.
  await finish(app, newGame({ ...SOLO, dice: freshDice(60) }));
  await expect(app.region('Result').getByRole('button')).toHaveAccessibleName('5 new beer mats');
  await expect(app.button('Play again')).toBeFocused();
  await expect.poll(async () => (await app.announcements()).join()).toContain('5 new beer mats.');
  expect(await violationsInBothThemes(app)).toEqual([]);

  await app.press('5 new beer mats');
  await expect(app.text('5 of 36')).toBeVisible();
  await expect(app.button('First Orders')).toBeFocused();
  const keys = async (...names: string[]) => {
    for (const name of names) await app.page.keyboard.press(name);
  };
  await keys('ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(app.region('Wise Owl')).toContainText('1 of 10 games so far.');
  await expect(app.region('Wise Owl')).toContainText('Unlocks the amber dice.');
  await expect(app.button('Wise Owl')).toHaveAccessibleDescription(/^Not earned yet\./);
  await keys('ArrowRight', 'ArrowRight');
  await expect(app.region('Under Thirty')).toContainText(/Earned on .*\d{4}/);
  expect(await violationsInBothThemes(app)).toEqual([]);

  await keys('Tab', 'Enter');
  await expect(app.region('Turn by turn')).toBeVisible();
  await expect(app.page.locator('review-screen')).toHaveJSProperty('gameId', SOLO.id);
  await app.press('Back');
  await expect(app.button('Under Thirty')).toBeFocused();
});

test('an old history has one notice, and what it unlocks is kept until it is erased', async ({
  launch,
  profile,
}) => {
  writeSampleProfile(profile, 1200);
  const app = await launch();
  const notice = app.text('Something new');
  await expect(notice).toHaveCount(1);
  const house = await finishShown(app);
  expect(house.light).toBeGreaterThan(150);

  // The sample need not hold a total under 30.
  await app.call('saveGame', recordOf(perfectGame({ ...SOLO, dice: freshDice(60) })));
  await app.openFromCorner('Beer mats');
  await app.press('Under Thirty', 'Use the oak box', 'Your box');
  await expect(app.page.getByRole('radio', { name: 'Oak' })).toBeChecked();
  await expect(app.page.getByRole('radio', { name: 'Ebony Earn Corner Table' })).toBeDisabled();
  await app.page.getByRole('radio', { name: 'Amber' }).check();
  await expect.poll(async () => (await finishShown(app)).light).toBeLessThan(house.light - 30);
  await app.page.reload();
  await expect.poll(async () => (await finishShown(app)).light).toBeLessThan(house.light - 30);
  expect((await finishShown(app)).wood).not.toBe(house.wood);
  await expect(app.button('Your corner')).toHaveAccessibleDescription('');
  await app.press('Statistics', 'Your data', 'Erase all statistics…');
  await app
    .dialog()
    .getByRole('button', { name: /^Erase/ })
    .click();
  await app.press('OK', 'Home');
  await expect.poll(() => finishShown(app)).toEqual(house);
  await expect(app.button('Your corner')).toHaveCount(0);
});
