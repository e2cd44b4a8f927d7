// However it is started, the app ends in a window: the game, or a message that says why not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { APP_ENVIRONMENT, ELECTRON, IS_ROOT, ROOT } from './support/app.ts';
import { holdNextJob } from './support/files.ts';
import { expect, test } from './support/fixtures.ts';

const SQLITE = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`;

function copyApp(folder: string) {
  const driver = 'node_modules/better-sqlite3/package.json';
  for (const name of ['package.json', 'dist', 'assets/window-icon.png', driver, SQLITE])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return folder;
}

function spawnApp(profile: string, ...args: string[]) {
  const options = [`--user-data-dir=${profile}`, ...(IS_ROOT ? ['--no-sandbox'] : [])];
  return spawn(ELECTRON, [...args, ...options], {
    env: APP_ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'ignore'],
    // One that fails to end must not outlive its test.
    timeout: 100_000,
  });
}

/**
 * Runs the app to its end, and gives the system's messages, which a stand-in for the player closes.
 * The script does whatever else happens to the new `window`.
 */
async function messagesOf(profile: string, folder: string, script = '') {
  const player = join(dirname(profile), 'player.cjs');
  writeFileSync(
    player,
    `const { app, dialog } = require('electron');
    dialog.showErrorBox = (...words) => require('fs').writeSync(1, words.join('\\n'));
    app.once('browser-window-created', (_, window) => { ${script} });`,
  );
  const app = spawnApp(profile, '--require', player, folder);
  const [output] = await Promise.all([text(app.stdout), once(app, 'exit')]);
  return output;
}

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

/** The build puts a hash where the path has a star. */
function find(path: string) {
  const [start, end = ''] = basename(path).split('*');
  const name = readdirSync(dirname(path)).find(
    (each) => each.startsWith(start) && each.endsWith(end),
  );
  return join(dirname(path), name);
}

const remove = (path: string) => rmSync(path);
const garble = (path: string) => writeFileSync(path, 'this is not what was built');

for (const [what, file, spoil, cause] of [
  ['the page is missing', 'dist/renderer/index.html', remove, /ENOENT.*index\.html/],
  ['its script is garbled', 'dist/renderer/assets/index-*.js', garble, /SyntaxError/],
  ['its styles are missing', 'dist/renderer/assets/index-*.css', remove, /ENOENT.*\.css/],
  ['its styles are garbled', 'dist/renderer/assets/index-*.css', garble, /styles.*\.css/],
  ['a font is missing', 'dist/renderer/assets/caveat-*.woff2', remove, /ENOENT.*caveat/],
  ['the table is missing', 'dist/renderer/assets/table-screen-*.js', remove, /table-screen/],
  ['the preload is missing', 'dist/preload/index.cjs', remove, /preload.index\.cjs/],
  ['SQLite is garbled', SQLITE, garble, /\.node/],
] as const) {
  test(`when ${what}, a message and the log say so`, async ({ scratch, profile }) => {
    const folder = copyApp(join(scratch, 'app'));
    spoil(find(join(folder, file)));
    const output = await messagesOf(profile, folder);
    expect(output.slice(output.indexOf('Shut the Box has to close'))).toMatch(cause);
    expect(readFileSync(join(profile, 'logs', 'errors.log'), 'utf8')).toMatch(cause);
  });
}

test('closing the window while the page loads is no error', async ({ profile }) => {
  const close = "window.webContents.once('did-navigate', () => window.close())";
  expect(await messagesOf(profile, ROOT, close)).not.toContain('has to close');
  expect(existsSync(join(profile, 'logs', 'errors.log'))).toBe(false);
});

test('a page that keeps crashing ends the app, even with moves unsaved', async ({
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

test('a data folder that cannot be made leaves a game to play, and a warning', async ({
  launch,
  scratch,
}) => {
  writeFileSync(join(scratch, 'file'), '');
  const app = await launch(join(scratch, 'file', 'profile'));
  await app.willAnswer('Quit Anyway');
  await app.press('Solo', 'Roll two dice');
  await expect(app.page.getByRole('alert')).toContainText('not saved');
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
