import { chownSync, copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { inTurnForPackages } from '../../../scripts/setup/linux.mjs';
import { run } from './commands.ts';
import type { InstalledApp } from './installed-app.ts';

/** Every Debian has this account, so the check need not add one. */
export const NOBODY = 65534;

/** The options that run a program as an ordinary user, with a new home and our display. */
export function ordinaryUser(home: string) {
  mkdirSync(home);
  chownSync(home, NOBODY, NOBODY);
  const { DISPLAY, XAUTHORITY } = process.env;
  if (XAUTHORITY) {
    copyFileSync(XAUTHORITY, join(home, '.Xauthority'));
    chownSync(join(home, '.Xauthority'), NOBODY, NOBODY);
  }
  return {
    uid: NOBODY,
    gid: NOBODY,
    cwd: home,
    env: { HOME: home, PATH: '/usr/bin:/bin', DISPLAY },
  };
}

export function apt(...args: string[]) {
  run(...inTurnForPackages('apt-get', '--yes', '--no-install-recommends', ...args), {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function statusOf(pid: number) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const numbers = (field: string) =>
    (new RegExp(`^${field}:\\s*(.*)$`, 'm').exec(status)?.[1] ?? '').split(/\s+/).map(Number);
  return {
    user: numbers('Uid')[0],
    namespaces: numbers('NSpid').length,
    filters: numbers('Seccomp_filters')[0],
  };
}

/** Asks the kernel. It compares the page with main, since a container may confine them both. */
export async function expectSandbox({ browser }: InstalledApp, user: number) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const [main, page] = ['browser', 'renderer'].map((kind) =>
    statusOf(processInfo.filter(({ type }) => type === kind)[0].id),
  );
  expect([main.user, page.user], 'the user').toEqual([user, user]);
  expect(page.namespaces, "the page's process namespaces").toBeGreaterThan(main.namespaces);
  expect(page.filters, "the page's system call filters").toBeGreaterThan(main.filters);
}

/** The installed packages that a program loads libraries from, but that `name` does not pull in. */
export function undeclaredPackages(name: string, program: string) {
  const only = ['recommends', 'suggests', 'conflicts', 'breaks', 'replaces', 'enhances'];
  const declared = run('apt-cache', [
    'depends',
    '--recurse',
    '--installed',
    ...only.map((kind) => `--no-${kind}`),
    name,
  ]).split('\n');
  const libraries = run('ldd', [program]).match(/(?<==> )\/(usr\/)?lib\/\w+-linux-gnu\/\S+/g) ?? [];
  expect(libraries).not.toEqual([]);
  // dpkg may know a library under /lib or /usr/lib.
  const patterns = libraries.map((path) => `*${path.replace(/^\/usr/, '')}`);
  const owners = run('dpkg-query', ['--search', ...patterns]).match(/^[^:\s]+(?=:)/gm) ?? [];
  return [...new Set(owners)].filter((owner) => !declared.includes(owner));
}
