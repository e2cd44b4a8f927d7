// Drives a shipped build. Its inspect fuse is off, so the way in is Chromium's own debugging port.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect, type Browser, type Page } from '@playwright/test';

export interface Launch {
  readonly command: string;
  readonly args?: readonly string[];
  readonly options?: SpawnOptions;
  /** Only Linux reads it. The usual one names no region. */
  readonly locale?: string;
}

export interface InstalledApp {
  readonly browser: Browser;
  readonly page: Page;
}

function debuggingAddress(child: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let said = '';
    const fail = (what: string) => reject(new Error(`The app ${what}:\n${said}`));
    setTimeout(() => fail('did not start in time'), 120_000).unref();
    child.on('error', reject).on('close', (code) => fail(`stopped with code ${code}`));
    child.stderr?.on('data', (chunk) => {
      said += chunk;
      const [, address] = /DevTools listening on (ws:\/\/127\.0\.0\.1:\S+)\r?\n/.exec(said) ?? [];
      if (address) resolve(address);
    });
  });
}

/** Opens the app, uses it and closes its window, after which it must quit by itself. */
export async function withApp(
  { command, args = [], options, locale = 'C.UTF-8' }: Launch,
  use: (app: InstalledApp) => Promise<void>,
) {
  const child = spawn(command, [...args, '--remote-debugging-port=0'], {
    ...options,
    env: { ...(options?.env ?? process.env), LC_ALL: locale, LANGUAGE: 'en' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(child));
    const [context] = browser.contexts();
    context.setDefaultTimeout(30_000);
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await use({ browser, page });
    await page.close();
    await expect.poll(() => child.exitCode, { message: 'the exit code' }).toBe(0);
  } finally {
    if (child.kill()) await once(child, 'exit');
  }
}

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

/** The first round of a known code, which leaves 2 and 8 open. */
export async function playRound({ page }: InstalledApp) {
  await press(page, 'More ways to play', 'Use a box code');
  await page.getByRole('textbox', { name: 'Box code' }).fill('marge1962');
  await press(page, 'Solo');
  for (const tiles of [[1, 9], [3], [5, 6], [4, 7]])
    await press(page, 'Roll two dice', ...tiles.map((tile) => `Tile ${tile}`), 'Shut');
  await press(page, 'Roll two dice');
  await expect(button(page, 'Next round')).toBeEnabled();
}

/**
 * Starts from the table, where the app reopens. The figures come from a worker thread, so they also
 * show that it finds SQLite inside the package.
 */
export async function findRound({ page }: InstalledApp, average: string | RegExp = /^10[.,]00$/) {
  await expect(button(page, 'Next round')).toBeVisible();
  await press(page, 'Home', 'Statistics');
  const figure = (name: string) =>
    page.getByRole('term').filter({ hasText: name }).locator('+ dd').first();
  await expect(figure('Rounds played')).toHaveText('1');
  await expect(figure('Average score')).toHaveText(average);
}
