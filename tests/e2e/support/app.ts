// The page object. It finds things as a screen reader would: by role and name.
import { once } from 'node:events';
import {
  _electron,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { ROOT } from '../../../scripts/setup/run.mjs';
import type { Command } from '../../../shared/commands.ts';
import type { Name, Phrasebook } from './phrasebook.ts';

export { ROOT };
export const ELECTRON = process.env.ELECTRON_EXECUTABLE ?? 'electron';
export const IS_ROOT = process.getuid?.() === 0;

export const APP_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'),
  ),
  // This names no region, so dates and numbers are British wherever the tests run.
  LC_ALL: 'C.UTF-8',
  // Whatever the machine's language, or the region that a test names.
  LANGUAGE: 'en',
};

/** Playwright folds the page's white space for a string, but not for a pattern. */
function anySpacing({ source }: RegExp) {
  return new RegExp(source.replaceAll(' ', '\\s+').replace(/^\^/, '^\\s*').replace(/\$$/, '\\s*$'));
}

export class App {
  readonly electron: ElectronApplication;
  readonly page: Page;
  /** Uncaught errors and console errors, which fail the test unless it takes them out. */
  readonly errors: string[] = [];
  /** Tests name things in English. For an app that speaks another language, set this. */
  say: Phrasebook = (english) => english;
  #isRunning = true;

  constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron;
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    electron.on('close', () => (this.#isRunning = false));
  }

  static async launch(profile: string, environment = {}, folder = ROOT) {
    const electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [folder, `--user-data-dir=${profile}`],
      env: { ...APP_ENVIRONMENT, ...environment },
      chromiumSandbox: !IS_ROOT,
      // Left to the app, which Playwright would otherwise overrule.
      colorScheme: null,
    });
    const app = new App(electron, await electron.firstWindow());
    app.page.setDefaultTimeout(20_000);
    // The screen's own pointer would enter and leave the page as other tests' windows come and go.
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setIgnoreMouseEvents(true),
    );
    await app.page.locator('h1').waitFor();
    return app;
  }

  async quit() {
    if (this.#isRunning) await this.electron.close();
  }

  /** As a power cut would, once the moves already sent have been acknowledged. */
  async kill() {
    await this.call('readSettings');
    const pid = await this.electron.evaluate(() => process.pid);
    const exited = once(this.electron.process(), 'exit');
    this.#isRunning = false;
    process.kill(pid, 'SIGKILL');
    await exited;
  }

  /** Calls the bridge as the page does. */
  call(name: string, payload?: unknown) {
    return this.page.evaluate(([method, argument]) => window['shutTheBox'][method](argument), [
      name,
      payload,
    ] as const);
  }

  role(role: Parameters<Page['getByRole']>[0], name: Name) {
    return this.page.getByRole(role, { name: this.say(name) });
  }

  button(name: Name, within: Page | Locator = this.page) {
    return within.getByRole('button', { name: this.say(name), exact: true });
  }

  tile(tile: number) {
    return this.button(`Tile ${tile}`);
  }

  region(name: string) {
    return this.page.getByRole('region', { name: this.say(name), exact: true });
  }

  dialog(name?: Name) {
    return this.page.getByRole('dialog', { name: name && this.say(name) });
  }

  /** Text on screen, apart from what is only announced. */
  text(english: Name) {
    const text = this.say(english, { exact: false });
    return this.page
      .getByRole('main')
      .getByText(typeof text === 'string' ? text : anySpacing(text));
  }

  get dice() {
    return this.role('img', /^Dice: /);
  }

  /** The latest lines given to a screen reader. */
  announcements() {
    return this.page.getByRole('log').last().getByRole('paragraph').allTextContents();
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  async menu(...commands: Command[]) {
    await this.electron.evaluate(({ Menu }, ids) => {
      for (const id of ids) Menu.getApplicationMenu()?.getMenuItemById(id)?.click();
    }, commands);
  }

  /** Picks options, or flips switches, in Settings. */
  async choose(...names: string[]) {
    await this.press('Settings');
    await this.#pick(...names);
    await this.press('Close');
  }

  /** Through Settings. Whoever is playing goes on playing. */
  async addPerson(name: string) {
    await this.press('Settings', 'Add a person');
    await this.role('textbox', 'Name').fill(name);
    await this.press('Add');
    await this.button('Close', this.dialog('Settings')).click();
  }

  /** From Home, or from Settings at the table. */
  async switchTo(name: string) {
    await this.button(/^Who is playing/).click();
    await this.press(name);
    await this.dialog().waitFor({ state: 'detached' });
    await this.button(`Who is playing: ${name}`).waitFor();
  }

  /** Changes the theme behind the page's back, leaving whatever is open as it is. */
  async showTheme(theme: string) {
    await this.call('saveSettings', { theme });
    await this.page.waitForFunction(
      (isDark) => matchMedia('(prefers-color-scheme: dark)').matches === isDark,
      theme === 'evening',
    );
  }

  /** Sets the size of the page, but not of the window, which a small screen would not allow. */
  resize(width: number, height: number) {
    return this.page.setViewportSize({ width, height });
  }

  /** Waits for fonts, and for every animation to end. */
  async settle() {
    await this.page.evaluate(() => document.fonts.ready);
    // Counting out a score outlasts the wait that a script, with no test's settings, would get.
    await expect.poll(() => this.runningAnimations(), { timeout: 20_000 }).toBe(0);
  }

  runningAnimations() {
    return this.page.evaluate(() => {
      const within = (root: Document | ShadowRoot): Animation[] => [
        ...root.getAnimations(),
        ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
          shadowRoot ? within(shadowRoot) : [],
        ),
      ];
      return within(document).filter(({ playState }) => playState === 'running').length;
    });
  }

  /** For a test that looks only at where things come to rest. */
  skipMotion() {
    return this.page.emulateMedia({ reducedMotion: 'reduce' });
  }

  /** From Home. */
  openCodeDialog() {
    return this.press('More ways to play', 'Use a box code');
  }

  /** From Home, to More ways to play with every option on show. */
  openOptions() {
    return this.press('More ways to play', 'Options');
  }

  /** From Home, once there is something in it. Practice and Calendar are in the menu too. */
  openFromCorner(name: 'Beer mats' | 'Form' | 'Marge’s tales' | 'Practice') {
    return this.press('Your corner', name);
  }

  async start(mode: 'Solo' | 'Play Marge', code: string) {
    await this.openCodeDialog();
    await this.role('textbox', 'Box code').fill(code);
    await this.press(mode);
  }

  /** Starts a game from More ways to play. */
  async startWith({
    options = [],
    names = [],
    code,
  }: {
    options?: string[];
    names?: string[];
    code?: string;
  }) {
    await this.openOptions();
    await this.#pick(...options);
    for (const [index, name] of names.entries()) {
      const field = this.page.getByLabel(this.say(`Player ${index + 1}`), { exact: true });
      if ((await field.count()) === 0) await this.press('Add a player');
      await field.fill(name);
    }
    if (code) await this.role('textbox', 'Box code').fill(code);
    await this.press('Start');
  }

  /** The figure of a headline in Statistics, and the lines under it. */
  headline(name: string) {
    return this.page
      .getByRole('term')
      .filter({ hasText: new RegExp(`^${name}$`) })
      .locator('~ dd');
  }

  async select(label: string, option: string) {
    const list = this.page.getByRole('combobox', { name: this.say(label), exact: true });
    const said = this.say(option);
    const labelOf = (name: RegExp) => list.locator('option', { hasText: name }).innerText();
    await list.selectOption({
      label: typeof said === 'string' ? said : (await labelOf(said)).trim(),
    });
  }

  /** Stands in for the player in the system's file dialogs, which Playwright cannot reach. */
  async willChooseFile(path: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, path);
  }

  /** Stands in for the player in the system's message boxes, and counts them. */
  async willAnswer(button: string) {
    await this.electron.evaluate(({ dialog }, label) => {
      globalThis['asked'] = 0;
      dialog.showMessageBoxSync = ((_window, { buttons }) => (
        globalThis['asked']++,
        buttons.indexOf(label)
      )) as never;
    }, button);
  }

  clipboard() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** The record of the unfinished game, as the store holds it. */
  async storedActions() {
    const { value } = await this.call('overview', 0);
    return value.unfinished.flatMap(({ actions }) => actions.map(({ kind }) => kind));
  }

  /** Holds the page's timers still, for `page.clock.runFor` to move. */
  async stopClock() {
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  async #pick(...names: string[]) {
    for (const name of names) {
      const option = (role: 'radio' | 'switch') =>
        this.page.getByRole(role, { name: this.say(name), exact: true });
      await option('radio').or(option('switch')).click();
    }
  }

  async shut(...tiles: number[]) {
    for (const tile of tiles) await this.tile(tile).click();
    await this.press('Shut');
  }
}
