// However it is started, the app ends in a window: the game, or a message that says why not.
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/app.ts';
import { holdNextJob } from './support/files.ts';
import { expect, test } from './support/fixtures.ts';
import { copyApp, messagesOf, spawnApp } from './support/starts.ts';

for (const locale of ['C', 'xx_XX.UTF-8']) {
  test(`it plays from folders that are not named in ASCII, under LC_ALL=${locale}`, async ({
    launch,
    scratch,
  }) => {
    const home = join(scratch, 'Zoë');
    mkdirSync(home);
    const app = await launch(join(home, 'Données'), {
      from: copyApp(join(scratch, 'Café')),
      environment: { LC_ALL: locale, ...(process.platform === 'linux' && { HOME: home }) },
    });
    await app.press('Solo', 'Roll two dice');
    await expect.poll(() => app.storedActions()).toEqual(['roll']);
    // A worker reads these, from a script in the same folder.
    await app.menu('statistics');
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Statistics');
    expect(await app.call('pastMistakes', 0)).toMatchObject({ ok: true });
  });
}

test('closing the window while the page loads is no error', async ({ profile }) => {
  const close = "window.webContents.once('did-navigate', () => window.close())";
  expect(await messagesOf(profile, ROOT, close)).not.toContain('has to close');
  expect(existsSync(join(profile, 'logs', 'errors.log'))).toBe(false);
});

test('with no data folder a game can still be played, and a page that keeps crashing ends it', async ({
  launch,
  scratch,
}) => {
  writeFileSync(join(scratch, 'file'), '');
  const app = await launch(join(scratch, 'file', 'profile'));
  await app.willAnswer('Keep Playing');
  await app.press('Solo', 'Roll two dice');
  await expect(app.page.getByRole('alert')).toContainText('not saved');
  const ending = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        const [window] = BrowserWindow.getAllWindows();
        let message = '';
        dialog.showErrorBox = (_, words) => void (message = words);
        window.once('close', ({ defaultPrevented }) => {
          resolve({ message, staysOpen: defaultPrevented });
          dialog.showMessageBoxSync = () => 1;
        });
        const crash = () => process.kill(window.webContents.getOSProcessId(), 'SIGKILL');
        window.webContents.on('did-finish-load', crash);
        crash();
      }),
  );
  expect(ending).toEqual({
    message: expect.stringContaining('The page stopped'),
    staysOpen: false,
  });
});

test('a second start brings the first window forward, and leaves', async ({
  ownApp: app,
  profile,
}) => {
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  expect(await once(spawnApp(profile, ROOT), 'exit')).toEqual([0, null]);
  await expect
    .poll(() =>
      app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows().map((window) => window.isVisible()),
      ),
    )
    .toEqual([true]);
});

test('a second start while the first is closing waits, and opens its own window', async ({
  ownApp: app,
  launch,
}) => {
  // An import that cannot end keeps the first alive after its window, until the second has called.
  await holdNextJob(app);
  await app.willChooseFile(join(ROOT, 'tests/fixtures/format-1.sqlite'));
  await app.menu('import-backup');
  await app.page.getByRole('progressbar').waitFor();
  await app.electron.evaluate(({ app: first, BrowserWindow }) => {
    first.once('second-instance', () => {
      Atomics.store(globalThis['gate'], 0, 1);
      Atomics.notify(globalThis['gate'], 0);
    });
    const [window] = BrowserWindow.getAllWindows();
    window.close();
    return new Promise<void>((resolve) => window.once('closed', () => resolve()));
  });
  const second = launch();
  // Playwright's debugger would keep the first from ending.
  await app.quit();
  await expect((await second).button('Solo')).toBeVisible();
});
