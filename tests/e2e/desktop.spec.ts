import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './support/app.ts';
import { DATABASE, expect, runSql, test } from './support/fixtures.ts';

const bounds = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('settings apply at once, and persist with the window’s bounds', async ({
  ownApp: app,
  launch,
}) => {
  const look = (running: App) =>
    running.page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      devicePixelRatio,
    ]);
  const [, scale] = await look(app);
  await app.choose('Evening', 'Mute');
  await app.menu('zoom-in');
  const chosen = ['rgb(29, 19, 13)', expect.closeTo(Number(scale) * 1.1)];
  await expect.poll(() => look(app)).toEqual(chosen);
  const placed = { x: 60, y: 40, width: 860, height: 620 };
  await app.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    placed,
  );
  await expect.poll(() => bounds(app)).toEqual(placed);
  await app.quit();

  const again = await launch();
  expect(await look(again)).toEqual(chosen);
  expect(await bounds(again)).toEqual(placed);
  // The window has the page's colour before the page has loaded.
  expect(
    await again.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getBackgroundColor(),
    ),
  ).toBe('#1D130D');
  await again.menu('settings');
  await expect(again.page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(again.page.getByRole('radio', { name: 'Instant' })).toBeChecked();
});

test('a window last seen on a monitor that is gone opens on screen, even while figures are counted', async ({
  launch,
  profile,
  instantProfile,
}) => {
  mkdirSync(profile);
  copyFileSync(join(instantProfile, DATABASE), join(profile, DATABASE));
  const lost = JSON.stringify({ x: 30_000, y: -9000, width: 800, height: 600, maximized: false });
  runSql(join(profile, DATABASE), `UPDATE settings SET json = '${lost}' WHERE name = 'window'`);
  const again = await launch();
  const { x, y, width, height } = await bounds(again);
  const area = await again.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect([width, height]).toEqual([800, 600]);
  expect([
    x >= area.x,
    y >= area.y,
    x + width <= area.x + area.width,
    y + height <= area.y + area.height,
  ]).toEqual([true, true, true, true]);
});

test('after a crash the page reloads into the same game, and the log says why', async ({
  ownApp: app,
  profile,
}) => {
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.call('readSettings');
  // Playwright cannot drive a page again once it has crashed, so main looks instead.
  await app.electron.evaluate(
    ({ BrowserWindow }) =>
      new Promise<void>((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('did-finish-load', () => resolve());
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
  const prompt =
    "document.querySelector('app-shell')?.shadowRoot.querySelector('table-screen')?.shadowRoot?.querySelector('.prompt')?.innerText ?? ''";
  await expect
    .poll(() =>
      app.electron.evaluate(
        ({ BrowserWindow }, script) =>
          BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
        prompt,
      ),
    )
    .toContain('Shut tiles that add up to 10.');
  const log = join(profile, 'logs', 'errors.log');
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8'))
    .toContain('The page stopped');
});

test('the error log stays small', async ({ app }) => {
  const profile = (await app.call('dataFolder')).value.path;
  for (let line = 0; line < 100; line++) await app.call('logError', `${line} ${'x'.repeat(7000)}`);
  const read = (name: string) => readFileSync(join(profile, 'logs', name), 'utf8');
  await expect.poll(() => read('errors.log')).toContain('Page: 99 ');
  expect(read('errors.log').length + read('errors.old.log').length).toBeLessThan(540_000);
});

test('the menu reaches every screen', async ({ app }) => {
  const titles = {
    statistics: 'Statistics',
    help: 'How to play',
    practice: 'Practice',
    calendar: 'The daily box',
    cup: 'Estuary Cup',
    'more-ways': 'More ways to play',
    'new-solo': 'Solo',
    'new-match': 'Against Marge',
    home: 'Shut the Box',
  } as const;
  for (const [command, title] of Object.entries(titles)) {
    await app.menu(command as keyof typeof titles);
    await expect(app.page.getByRole('heading', { level: 1 })).toContainText(title);
  }
});

test('a command given while the page is still loading is obeyed', async ({ app }) => {
  await app.electron.evaluate(({ BrowserWindow, Menu }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const give = (id: string) => () => Menu.getApplicationMenu().getMenuItemById(id).click();
    webContents.once('did-start-navigation', give('statistics'));
    webContents.once('dom-ready', give('help'));
    webContents.reload();
  });
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('How to play');
  await app.press('Back');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Statistics');
});

test('the menu shows what applies, and what is switched on', async ({ app }) => {
  const state = () =>
    app.electron.evaluate(({ Menu }) => {
      const item = (id: string) => Menu.getApplicationMenu().getMenuItemById(id);
      return {
        offered: ['roll-two', 'take-back', 'hint'].filter((id) => item(id).enabled),
        isMuted: item('mute').checked,
      };
    });
  await expect.poll(state).toEqual({ offered: [], isMuted: false });
  await app.press('Solo');
  await app.choose('Mute');
  await expect.poll(state).toEqual({ offered: ['roll-two', 'take-back', 'hint'], isMuted: true });
  await app.menu('puzzle');
  await expect.poll(state).toEqual({ offered: ['take-back', 'hint'], isMuted: true });
});

test('sound has a process of its own, ready before the first roll, which may crash', async ({
  ownApp: app,
}) => {
  const audioProcess = () =>
    app.electron.evaluate(
      ({ app: electronApp }) =>
        electronApp.getAppMetrics().find(({ serviceName }) => serviceName?.startsWith('audio.'))
          ?.pid,
    );
  await expect.poll(audioProcess).toBeDefined();
  process.kill(Number(await audioProcess()), 'SIGKILL');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await expect(app.dice).toHaveAccessibleName('Dice: 4 and 6');
});
