import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CALLS, NOTICES } from '../../shared/bridge-names.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { atNoon, perfectGame, rolling, shutting, SOLO } from '../shared/known-games.ts';
import { ROOT } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

const PAGE = 'app://shut-the-box/index.html';

test('the page has no Node, and only the bridge’s named methods', async ({ app }) => {
  const globals = await app.page.evaluate(() =>
    ['require', 'process', 'Buffer', 'module', 'ipcRenderer'].filter((name) => name in window),
  );
  expect(globals).toEqual([]);
  expect(await app.page.evaluate(() => Object.keys(window['shutTheBox']))).toEqual([
    ...CALLS,
    ...NOTICES,
  ]);
  const preferences = await app.electron.evaluate(({ BrowserWindow, session }) => ({
    ...BrowserWindow.getAllWindows()[0].webContents['getLastWebPreferences'](),
    spellCheck: session.defaultSession.isSpellCheckerEnabled(),
  }));
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    spellCheck: false,
  });
});

test('the protocol serves the built page and no other file', async ({ app }) => {
  const statusOf = (url: string) =>
    app.electron.evaluate(
      ({ net }, address) =>
        net.fetch(address).then(
          ({ status }) => status,
          () => 'refused',
        ),
      url,
    );
  expect(await statusOf(PAGE)).toBe(200);
  for (const path of [
    '../main/index.cjs',
    '..%2fmain%2findex.cjs',
    'assets/..%2f..%2f..%2fpackage.json',
    'assets/..%5c..%5cmain%5cindex.cjs',
    'licenses.md',
    'assets/missing.js',
  ]) {
    expect(await statusOf(`app://shut-the-box/${path}`), path).toBe(404);
  }
  expect(await statusOf('app://elsewhere/index.html')).toBe(404);

  const loads = (src: string) =>
    app.page.evaluate(
      (source) =>
        Object.assign(new Image(), { src: source })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      src,
    );
  const icon = pathToFileURL(join(ROOT, 'assets/icon.png')).href;
  expect(await loads(icon)).toBe(false);

  app.errors.length = 0;
});

test('neither the page nor its session can reach the network', async ({ app }) => {
  let connections = 0;
  const server = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end('hello'),
  );
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const reached = await app.page.evaluate(async (address) => {
    const outcome = (attempt: Promise<unknown>) =>
      attempt.then(
        () => true,
        () => false,
      );
    const socket = () =>
      new Promise((resolve, reject) =>
        Object.assign(new WebSocket(address.replace('http', 'ws')), {
          onopen: resolve,
          onerror: reject,
        }),
      );
    navigator.sendBeacon(address, 'hello');
    return Promise.all(
      [
        fetch(address),
        Object.assign(new Image(), { src: address }).decode(),
        socket(),
        import(address),
      ].map(outcome),
    );
  }, url);
  expect(reached).toEqual([false, false, false, false]);
  expect(
    await app.electron.evaluate(
      ({ net }, address) =>
        net.fetch(address).then(
          () => true,
          () => false,
        ),
      url,
    ),
  ).toBe(false);

  expect(await app.page.evaluate((address) => window.open(address), url)).toBeNull();
  const blocked = app.electron.evaluate(
    ({ BrowserWindow }, address) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
      }),
    url,
  );
  expect(await blocked).toBe(true);
  expect(await app.page.evaluate(() => location.href)).toBe(PAGE);
  expect(app.electron.windows()).toHaveLength(1);

  // The server does answer anyone else.
  expect(await (await fetch(url)).text()).toBe('hello');
  expect(connections).toBe(1);
  server.close().closeAllConnections();
  app.errors.length = 0;
});

test('the page can run no script of its own making, and gets no permission', async ({ app }) => {
  const outcomes = await app.page.evaluate(async () => {
    const attempt = (deed: () => unknown) => {
      try {
        deed();
        return 'allowed';
      } catch {
        return 'refused';
      }
    };
    return [
      attempt(() => (document.createElement('div').innerHTML = '<img src=x>')),
      attempt(() => (document.createElement('script').textContent = 'window.ran = true')),
      await Notification.requestPermission(),
      (await navigator.permissions.query({ name: 'geolocation' })).state,
    ];
  });
  expect(outcomes).toEqual(['refused', 'refused', 'denied', 'denied']);
  app.errors.length = 0;
});

test('a bad call gets a named refusal, and changes nothing', async ({ app }) => {
  const header = SOLO;
  const held = { header, actions: [rolling(4, 6), shutting(1, 9)].map(atNoon) };
  expect(await app.call('saveGame', held)).toEqual({ ok: true, value: null });

  const bad: [string, unknown, string][] = [
    ['saveGame', 'DROP TABLE games', 'bad-payload'],
    ['saveGame', { ...held, score: 0 }, 'bad-payload'],
    ['saveGame', { header, actions: Array(20_001).fill(atNoon({ kind: 'hint' })) }, 'bad-payload'],
    ['saveGame', { header, actions: [...held.actions, atNoon(rolling(6, 6))] }, 'wrong-dice'],
    ['saveGame', { header, actions: [rolling(4, 6), shutting(9)].map(atNoon) }, 'wrong-sum'],
    [
      'saveGame',
      { header, actions: [rolling(4, 6), shutting(4, 6)].map(atNoon) },
      'not-an-extension',
    ],
    ['restoreBackup', '../shut-the-box.sqlite', 'no-backup'],
    ['saveSettings', { pace: 'brisk', volume: 101 }, 'bad-payload'],
    ['saveSettings', { window: {} }, 'bad-payload'],
    ['exportRounds', '/somewhere/else.csv', 'bad-payload'],
    ['copyText', 'x'.repeat(8201), 'bad-payload'],
    ['savePractice', { exercise: 'nonsense', day: 1, right: true }, 'bad-payload'],
    ['readGame', crypto.randomUUID(), 'no-such-game'],
  ];
  for (const [name, payload, refusal] of bad)
    expect(await app.call(name, payload), name).toEqual({ ok: false, refusal });
  for (const name of CALLS)
    expect(await app.call(name, [[]]), name).toEqual({ ok: false, refusal: 'bad-payload' });

  expect((await app.call('overview', 0)).value.unfinished).toEqual([held]);
  expect((await app.call('readSettings')).value.pace).toBe('instant');
});

test('only the app’s own window may call the bridge', async ({ app }) => {
  const answer = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, page, record }) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL(page);
      const result = await stranger.webContents.executeJavaScript(
        `shutTheBox.saveGame(${JSON.stringify(record)})`,
      );
      stranger.destroy();
      return result;
    },
    {
      preload: join(ROOT, 'dist/preload/index.cjs'),
      page: PAGE,
      record: recordOf(perfectGame(SOLO)),
    },
  );
  expect(answer).toEqual({ ok: false, refusal: 'bad-sender' });
  expect((await app.call('overview', 0)).value.gamesPlayed).toBe(0);
});
