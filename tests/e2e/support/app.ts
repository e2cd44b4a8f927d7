// The page object. It finds things as a screen reader would: by role and name.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { Command } from '../../../shared/commands.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const ELECTRON = process.env.ELECTRON_EXECUTABLE ?? 'electron';
export const IS_ROOT = process.getuid?.() === 0;

export class App {
  readonly electron: ElectronApplication;
  readonly page: Page;
  /** Uncaught errors and console errors, which fail the test unless it takes them out. */
  readonly errors: string[] = [];
  #isRunning = true;

  constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron;
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    electron.on('close', () => (this.#isRunning = false));
  }

  static async launch(profile: string) {
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env as Record<string, string>;
    const electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [ROOT, `--user-data-dir=${profile}`],
      env,
      chromiumSandbox: !IS_ROOT,
      // Left to the app, which Playwright would otherwise overrule.
      colorScheme: null,
    });
    const app = new App(electron, await electron.firstWindow());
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

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tile(tile: number) {
    return this.button(`Tile ${tile}`);
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  dialog(name?: string | RegExp) {
    return this.page.getByRole('dialog', { name });
  }

  /** Text on screen, apart from what is only announced. */
  text(text: string | RegExp) {
    return this.page.getByRole('main').getByText(text);
  }

  get dice() {
    return this.page.getByRole('img', { name: /^Dice: / });
  }

  /** The latest lines given to a screen reader. */
  announcements() {
    return this.page.getByRole('log').last().getByRole('paragraph').allTextContents();
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  async menu(command: Command) {
    await this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(),
      command,
    );
  }

  /** Picks options, or flips switches, in Settings. */
  async choose(...names: string[]) {
    await this.press('Settings');
    for (const name of names) {
      const option = (role: 'radio' | 'switch') =>
        this.dialog().getByRole(role, { name, exact: true });
      await option('radio').or(option('switch')).click();
    }
    await this.press('Close');
  }

  /** Sets the size of the page, without the frame and the menu bar. */
  async resize(width: number, height: number) {
    const zoom = await this.electron.evaluate(
      ({ BrowserWindow }, size) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setContentSize(size.width, size.height);
        return window.webContents.getZoomFactor();
      },
      { width, height },
    );
    await expect
      .poll(() => this.page.evaluate(() => [innerWidth, innerHeight]))
      .toEqual([width / zoom, height / zoom]);
  }

  /** Waits for fonts, and for every animation to end. */
  async settle() {
    await this.page.evaluate(() => document.fonts.ready);
    await expect.poll(() => this.runningAnimations()).toBe(0);
  }

  runningAnimations() {
    return this.page.locator('*').evaluateAll(
      (elements) =>
        elements
          .flatMap((element) => element.shadowRoot?.getAnimations() ?? [])
          .concat(document.getAnimations())
          .filter((animation) => animation.playState === 'running').length,
    );
  }

  async start(mode: 'Solo' | 'Play Marge', code: string) {
    await this.press('Use a box code');
    await this.page.getByRole('textbox', { name: 'Box code' }).fill(code);
    await this.press(mode);
  }

  async shut(...tiles: number[]) {
    for (const tile of tiles) await this.tile(tile).click();
    await this.press('Shut');
  }
}
