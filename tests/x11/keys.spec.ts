import type { App } from '../e2e/support/app.ts';
import { expect, test, type Desktop } from './support/desktop.ts';

/** X's number for a key of the top row, from 1 to 12, whatever the layout prints on it. */
const topRow = (place: number) => String(9 + place);
const PAD_ZERO = '90';

async function rollTen(app: App) {
  await app.choose('Instant');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await expect(app.button('Shut')).toBeVisible();
}

const expectZoom = (app: App, zoom: number) =>
  expect.poll(async () => (await app.call('readSettings')).value.zoom).toBe(zoom);
const expectPicked = (app: App, tile: number) =>
  expect(app.page.getByRole('button', { name: /^Tile/, pressed: true })).toHaveAccessibleName(
    `Tile ${tile}`,
  );

const LAYOUTS = {
  American: { layout: ['us'], plus: 'plus', minus: 'minus', one: '1' },
  French: { layout: ['fr'], plus: 'plus', minus: topRow(6), one: topRow(1) },
  German: { layout: ['de'], plus: 'plus', minus: 'minus', one: '1' },
  Czech: { layout: ['cz'], plus: topRow(1), minus: 'minus', one: `shift+${topRow(1)}` },
  Russian: { layout: ['ru'], plus: 'plus', minus: 'minus', one: '1' },
  'Programmer Dvorak': {
    layout: ['us', 'dvp'],
    plus: topRow(9),
    minus: 'minus',
    one: `shift+${topRow(5)}`,
  },
};

for (const [name, { layout, plus, minus, one }] of Object.entries(LAYOUTS)) {
  test(`the ${name} layout zooms, picks a tile and goes home`, async ({ desktop }) => {
    desktop.run('setxkbmap', ...layout);
    const app = await desktop.launch();
    await rollTen(app);
    for (const [key, zoom] of [
      [plus, 1.1],
      [minus, 1],
      [plus, 1.1],
      [PAD_ZERO, 1],
    ] as const) {
      desktop.press(`ctrl+${key}`);
      await expectZoom(app, zoom);
    }
    desktop.press(one);
    await expectPicked(app, 1);
    desktop.press(`ctrl+${one}`);
    await expect(app.button('Play Marge')).toBeVisible();
  });
}

test('the German layout’s dead key picks tile 12, and holds back no key after it', async ({
  desktop,
}) => {
  desktop.run('setxkbmap', 'de');
  const app = await desktop.launch();
  await app.choose('Instant');
  await app.startWith({ options: ['Solo', '12'], code: 'marge1962' });
  await app.press('Roll two dice');
  await expect(app.button('Shut')).toBeVisible();
  // In a text, the accent would wait for the next key and join it.
  desktop.press(topRow(12));
  await expectPicked(app, 12);
  desktop.press('3', topRow(12));
  await expectPicked(app, 3);
  desktop.press(topRow(11), '3');
  await expectPicked(app, 11);
});

test('a tap on Alt leaves the digits with the table', async ({ desktop }) => {
  const app = await desktop.launch();
  await rollTen(app);
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.on('before-input-event', (_, { type }) => {
      globalThis['isReleased'] = type === 'keyUp';
    });
  });
  desktop.press('Alt_L');
  await expect.poll(() => app.electron.evaluate(() => globalThis['isReleased'])).toBe(true);
  // The menu bar gets a key only after the page has passed it by.
  await app.page.evaluate(() => new Promise(requestAnimationFrame));
  desktop.press('3');
  await expectPicked(app, 3);
});

/** Presses a key, and waits for the menu that it should open: the Game menu, or the list of them all. */
async function openMenu(desktop: Desktop, app: App, key: string, which: 'game' | 'all') {
  await app.electron.evaluate(({ Menu }, isGame) => {
    const all = Menu.getApplicationMenu();
    globalThis['isOpen'] = false;
    (isGame ? all.items[0].submenu : all).once(
      'menu-will-show',
      () => (globalThis['isOpen'] = true),
    );
  }, which === 'game');
  desktop.press(key);
  await expect.poll(() => app.electron.evaluate(() => globalThis['isOpen'])).toBe(true);
}

test('Alt+G and F10 open the menus', async ({ desktop }) => {
  const app = await desktop.launch();
  await openMenu(desktop, app, 'F10', 'all');
  await openMenu(desktop, app, 'g', 'game');
  desktop.press('Down', 'Return');
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Solo');
  await openMenu(desktop, app, 'alt+g', 'game');
  desktop.press('Down', 'Down', 'Return');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('More ways to play');
});

test('a held key mutes once, and goes to full screen once', async ({ desktop }) => {
  const app = await desktop.launch();
  await rollTen(app);
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const seen = (globalThis['seen'] = { repeats: 0, changes: 0 });
    window.webContents.on('before-input-event', (_, { isAutoRepeat }) => {
      if (isAutoRepeat) seen.repeats++;
    });
    window.on('enter-full-screen', () => seen.changes++);
    window.on('leave-full-screen', () => seen.changes++);
  });
  const seen = () => app.electron.evaluate(() => globalThis['seen']);
  async function hold(key: string) {
    const { repeats } = await seen();
    desktop.run('xdotool', 'keydown', key);
    await expect.poll(async () => (await seen()).repeats).toBeGreaterThan(repeats + 3);
    desktop.run('xdotool', 'keyup', key);
  }
  const soundNews = async () => (await app.announcements()).join().match(/Sound o\w+/g);

  await hold('m');
  await expect.poll(soundNews).toEqual(['Sound off']);
  await hold('ctrl+shift+m');
  await expect.poll(soundNews).toEqual(['Sound off', 'Sound on']);
  await hold('F11');
  expect((await seen()).changes).toBe(1);
});
