import type { App } from '../e2e/support/app.ts';
import { expect, SCREEN, test, type Desktop } from './support/desktop.ts';

/** In the screen's own pixels, as X has it. */
function geometry(desktop: Desktop) {
  const id = String(desktop.run('xdotool', 'getactivewindow')).trim();
  const report = String(desktop.run('xwininfo', '-id', id));
  const [x, y, width, height] = [
    'Absolute upper-left X',
    'Absolute upper-left Y',
    'Width',
    'Height',
  ].map((name) => Number(new RegExp(`${name}: +(-?\\d+)`).exec(report)?.[1]));
  return { x, y, width, height };
}

const ask = (app: App, question: string) =>
  app.electron.evaluate(
    ({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](),
    question,
  );

test('at 1366×768 and 150% the window fits the screen, with Roll in reach', async ({ desktop }) => {
  const app = await desktop.launch('--force-device-scale-factor=1.5');
  await app.press('Play Marge');
  const { x, y, width, height } = geometry(desktop);
  expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(SCREEN.width);
  expect(y + height).toBeLessThanOrEqual(SCREEN.height);
  await expect(app.button('Roll two dice')).toBeInViewport({ ratio: 1 });
});

for (const scale of [1.25, 1.5]) {
  test(`at ${scale * 100}% the window keeps its size from start to start`, async ({ desktop }) => {
    const launch = () => desktop.launch(`--force-device-scale-factor=${scale}`);
    const first = await launch();
    await first.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setBounds({ x: 61, y: 41, width: 721, height: 421 }),
    );
    await expect.poll(() => geometry(desktop).width).toBeLessThan(730 * scale);
    await first.quit();
    const seen = [];
    for (let starts = 0; starts < 3; starts++) {
      const app = await launch();
      seen.push(geometry(desktop));
      await app.quit();
    }
    expect(seen[0].width).toBeLessThan(730 * scale);
    expect(seen).toEqual(Array(3).fill(seen[0]));
  });
}

test('the menu bar stays when the theme changes', async ({ desktop }) => {
  const app = await desktop.launch();
  await app.showTheme('evening');
  expect(await ask(app, 'isMenuBarVisible')).toBe(true);
});

test('full screen is kept for the next start, with the size to go back to', async ({ desktop }) => {
  const first = await desktop.launch();
  const windowed = geometry(desktop);
  desktop.press('F11');
  await expect.poll(() => geometry(desktop)).toEqual({ x: 0, y: 0, ...SCREEN });
  await first.quit();

  const second = await desktop.launch();
  await expect.poll(() => geometry(desktop)).toEqual({ x: 0, y: 0, ...SCREEN });
  desktop.press('F11');
  await expect.poll(() => geometry(desktop)).toEqual(windowed);
  expect(await ask(second, 'isMenuBarVisible')).toBe(true);
});

test('full screen goes back to a maximised window, after a new start too', async ({ desktop }) => {
  const first = await desktop.launch();
  const windowed = geometry(desktop);
  await ask(first, 'maximize');
  await expect.poll(() => geometry(desktop).width).toBe(SCREEN.width);
  const maximised = geometry(desktop);
  await first.quit();

  const second = await desktop.launch();
  await expect.poll(() => geometry(desktop)).toEqual(maximised);
  desktop.press('F11');
  await expect.poll(() => geometry(desktop)).toEqual({ x: 0, y: 0, ...SCREEN });
  await second.quit();

  const third = await desktop.launch();
  await expect.poll(() => geometry(desktop)).toEqual({ x: 0, y: 0, ...SCREEN });
  desktop.press('F11');
  await expect.poll(() => geometry(desktop)).toEqual(maximised);
  await ask(third, 'unmaximize');
  await expect.poll(() => geometry(desktop)).toEqual(windowed);
});

test('a minimised game makes no sound, until it is back by any way', async ({ desktop }) => {
  const app = await desktop.launch();
  const isSilent = () =>
    app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].isAudioMuted());
  const id = String(desktop.run('xdotool', 'getactivewindow')).trim();
  const waysBack = {
    'the task bar': () => desktop.run('xdotool', 'windowactivate', id),
    'the window manager': () => desktop.run('xdotool', 'windowmap', id),
    'a second start': () =>
      app.electron.evaluate(({ app: first }) => first.emit('second-instance')),
  };
  async function tryEachWay(state: string) {
    for (const [way, comeBack] of Object.entries(waysBack)) {
      desktop.run('xdotool', 'windowminimize', id);
      await expect.poll(isSilent, `${state}, before ${way}`).toBe(true);
      await comeBack();
      await expect.poll(isSilent, `${state}, after ${way}`).toBe(false);
    }
  }
  await tryEachWay('in a window');
  await ask(app, 'maximize');
  await expect.poll(() => geometry(desktop).width).toBe(SCREEN.width);
  await tryEachWay('maximised');
  desktop.press('F11');
  await expect.poll(() => geometry(desktop)).toEqual({ x: 0, y: 0, ...SCREEN });
  await tryEachWay('in full screen');
});

test('About opens, with the licence and the credits in it', async ({ desktop }) => {
  const app = await desktop.launch();
  const detail = await app.electron.evaluate(({ dialog, Menu }) => {
    const show = dialog.showMessageBox.bind(dialog);
    let shown = '';
    const showMessageBox = (window, options) => ((shown = options.detail), show(window, options));
    Object.assign(dialog, { showMessageBox });
    Menu.getApplicationMenu().getMenuItemById('about').click();
    return shown;
  });
  expect(detail).toMatch(/MIT licence.*Electron, Lit and SQLite/s);
  await expect.poll(() => desktop.activeWindow()).toBe('About Shut the Box');
  desktop.press('Escape');
  await expect.poll(() => desktop.activeWindow()).toBe('Shut the Box');
});
