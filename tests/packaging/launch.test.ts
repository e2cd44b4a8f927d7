// The Linux launcher, beside a stand-in for the app that prints its arguments.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.mjs';
import { makeScratch, removeScratch } from './support/commands.ts';

function launch({ user = 1000, hasNamespaces = true }, ...args: string[]) {
  const scratch = makeScratch();
  onTestFinished(() => removeScratch(scratch));
  const folder = join(scratch, 'an app');
  mkdirSync(folder);
  const programs = {
    'shut-the-box': 'printf "[%s]" app "$@"',
    id: `echo ${user}`,
    unshare: String(hasNamespaces),
    zenity: 'echo "dialog: $*"',
  };
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  copyFileSync(join(ROOT, 'packaging/linux/launch.sh'), join(folder, 'AppRun'));
  symlinkSync(join(folder, 'AppRun'), join(scratch, 'link'));
  return spawnSync(join(scratch, 'link'), args, {
    env: { PATH: `${folder}:${process.env.PATH}` },
    encoding: 'utf8',
  });
}

describe.runIf(process.platform === 'linux')('the launcher', () => {
  test('passes the arguments on, and adds none', () => {
    expect(launch({}, '--user-data-dir=a b').stdout).toBe('[app][--user-data-dir=a b]');
  });

  test('explains, and does not start, where the sandbox cannot', () => {
    const { status, stdout, stderr } = launch({ hasNamespaces: false });
    expect(status).toBe(1);
    expect(stderr).toContain('chmod 4755');
    expect(stdout).toMatch(/^dialog: .*sandbox/);
  });

  test('goes without the sandbox when told to', () => {
    expect(launch({ hasNamespaces: false }, '--no-sandbox').stdout).toBe('[app][--no-sandbox]');
  });

  test('goes without it for root, and says so', () => {
    const { stdout, stderr } = launch({ user: 0 });
    expect(stdout).toBe('[app][--no-sandbox]');
    expect(stderr).toContain('runs without it');
  });
});
