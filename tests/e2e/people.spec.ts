import { expect, test } from './support/fixtures.ts';

test('a person is added and takes over in mid-game, and the game waits for its owner', async ({
  app,
}) => {
  const name = app.page.getByRole('textbox', { name: 'Name' });
  const appearance = () =>
    app.electron.evaluate(({ BrowserWindow, Menu, nativeTheme }) => ({
      theme: nativeTheme.themeSource,
      zoom: BrowserWindow.getAllWindows()[0].webContents.getZoomFactor().toFixed(1),
      odds: Menu.getApplicationMenu().getMenuItemById('odds').checked,
    }));
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice', 'Tile 1');
  await app.menu('zoom-in');
  await app.choose('Evening', 'Live odds');

  await app.press('Settings', 'Add a person');
  await app.page.getByRole('textbox', { name: 'And what shall Marge call you?' }).fill('Ada');
  await name.fill(' ADA');
  await app.press('Add');
  await expect(name).toBeFocused();
  await expect(name).toHaveAccessibleDescription(/^Someone here has that name already/);
  await name.fill('<b>ليلى');
  await name.press('Enter');

  await app.switchTo('<b>ليلى');
  await expect(app.button(/^Resume/)).toHaveCount(0);
  await expect.poll(() => app.announcements()).toEqual(['\u2068<b>ليلى\u2069 is playing.']);
  expect(await appearance()).toEqual({ theme: 'system', zoom: '1.0', odds: false });
  await app.press('Solo', 'Roll two dice');
  await expect(app.page.getByRole('img', { name: /ليلى.* is playing/ })).toBeVisible();

  await app.press('Home');
  await app.switchTo('Ada');
  expect(await appearance()).toEqual({ theme: 'dark', zoom: '1.1', odds: true });
  await app.press('Resume game');
  await expect(app.dice).toHaveAccessibleName('Dice: 4 and 6');
  await expect(app.tile(1)).toHaveAttribute('aria-pressed', 'true');
});
