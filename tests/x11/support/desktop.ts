// A laptop's desktop of the test's own. Its keys pass through X, the layout, the menu bar and any
// screen reader, all of which Playwright's keys go round.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron } from '@playwright/test';
import { App, ELECTRON, IS_ROOT, ROOT } from '../../e2e/support/app.ts';
import { test as base, expect } from '../../e2e/support/fixtures.ts';

export const SCREEN = { width: 1366, height: 768 };

export class Desktop {
  readonly home: string;
  readonly env: Record<string, string>;
  readonly beforeClosing: (() => Promise<void>)[] = [];
  readonly #programs: ChildProcess[] = [];
  readonly #apps: App[] = [];

  constructor(home: string) {
    this.home = home;
    const runtime = join(home, 'run');
    mkdirSync(runtime, { recursive: true, mode: 0o700 });
    const PATH = process.env.PATH ?? '';
    this.env = { PATH, HOME: home, XDG_RUNTIME_DIR: runtime, LANG: 'C.UTF-8', LANGUAGE: 'en' };
  }

  async open() {
    const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`];
    const display = await this.firstLineOf('Xvfb', '-displayfd', '1', '-noreset', ...screen);
    this.env.DISPLAY = `:${display}`;
    const bus = ['--session', '--print-address', `--address=unix:dir=${this.env.XDG_RUNTIME_DIR}`];
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.firstLineOf('dbus-daemon', ...bus);
    await this.firstLineOf('openbox', '--startup', 'echo ready');
  }

  async close() {
    for (const step of this.beforeClosing) await step();
    for (const app of this.#apps) await app.quit();
    for (const program of this.#programs.toReversed()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      // The whole group, for what the bus has started. Xvfb alone has files of its own to clear up.
      process.kill(-Number(program.pid), program.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      await once(program, 'exit');
    }
    expect(this.#apps.flatMap((app) => app.errors)).toEqual([]);
  }

  /** Starts a program that lasts as long as the desktop, and gives its output by lines. */
  start(program: string, ...args: string[]) {
    const child = spawn(program, args, {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.#programs.push(child);
    return createInterface(child.stdout);
  }

  async firstLineOf(program: string, ...args: string[]) {
    return String((await once(this.start(program, ...args), 'line'))[0]);
  }

  run(program: string, ...args: string[]) {
    return execFileSync(program, args, { env: this.env, timeout: 60_000, maxBuffer: Infinity });
  }

  /** Each is a character's name in X, or the number of a key, with any modifiers: `ctrl+minus`. */
  press(...keys: string[]) {
    this.run('xdotool', 'key', ...keys);
  }

  activeWindow() {
    try {
      return String(this.run('sh', '-c', 'xdotool getactivewindow getwindowname 2>&-')).trim();
    } catch {
      return undefined;
    }
  }

  async launch(...args: string[]) {
    const electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [ROOT, `--user-data-dir=${join(this.home, 'profile')}`, ...args],
      env: this.env,
      chromiumSandbox: !IS_ROOT,
      colorScheme: null,
    });
    const app = new App(electron, await electron.firstWindow());
    this.#apps.push(app);
    app.page.setDefaultTimeout(20_000);
    await app.page.locator('h1').waitFor();
    await expect.poll(() => this.activeWindow()).toContain('Shut the Box');
    return app;
  }
}

export const test = base.extend<{ desktop: Desktop }>({
  desktop: async ({ scratch }, use) => {
    const desktop = new Desktop(scratch);
    try {
      await desktop.open();
      await use(desktop);
    } finally {
      await desktop.close();
    }
  },
});

export { expect };
