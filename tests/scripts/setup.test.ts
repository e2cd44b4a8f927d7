import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ensureElectron, runtimeOf } from '../../scripts/setup/electron.mjs';
import { npmCommand } from '../../scripts/setup/packages.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';
import { makeScratch, removeScratch } from '../packaging/support/commands.ts';

afterEach(() => void vi.unstubAllEnvs());

test("the project's folder survives a shell's quotes, as Playwright's launch needs on Windows", () => {
  const words = [process.execPath, '-p', 'JSON.stringify(process.argv.slice(1))', ROOT, 'next'];
  const line = words.map((word) => `"${word}"`).join(' ');
  const { stdout } = spawnSync(line, { shell: true, encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual([resolve(ROOT), 'next']);
});

test('a relative ELECTRON_OVERRIDE_DIST_PATH is read from where the command was typed', () => {
  const typedIn = makeScratch();
  onTestFinished(() => removeScratch(typedIn));
  for (const name of ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']) {
    mkdirSync(dirname(join(typedIn, 'runtime', name)), { recursive: true });
    writeFileSync(join(typedIn, 'runtime', name), '');
  }
  vi.stubEnv('INIT_CWD', typedIn);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'runtime');
  expect(runtimeOf(ensureElectron()).folder).toBe(join(typedIn, 'runtime'));
});

test.each([
  ['npm', process.env.npm_execpath],
  ['something else', undefined],
])('npm starts with no shell, in a script run by %s', (_, npm) => {
  vi.stubEnv('npm_execpath', npm);
  const { stdout } = spawnSync(...npmCommand(['--version']), { encoding: 'utf8' });
  expect(stdout).toMatch(/^\d+\.\d+\.\d+/);
});
