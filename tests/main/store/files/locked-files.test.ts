import { closeSync, constants, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { retryWhileLocked } from '../../../../main/store/files/locked-files.ts';
import { refusalOf, scratchFolder, storeOf, unwatched } from '../scratch.ts';

const NO_SHARING = 0x1000_0000;

function failing(code, times) {
  return vi.fn(() => {
    if (times-- > 0) throw Object.assign(new Error(code), { code });
  });
}

test('a file that is let go of within moments is changed after all', () => {
  const change = failing('EBUSY', 3);
  retryWhileLocked(change, () => {});
  expect(change).toHaveBeenCalledTimes(4);
});

test.each([
  ['EBUSY', 'open-elsewhere', true],
  ['ENOSPC', 'disk-full', false],
])('a lasting %s is called %s', async (code, refusal, isRetried) => {
  const pause = vi.fn();
  expect(await refusalOf(() => retryWhileLocked(failing(code, Infinity), pause))).toBe(refusal);
  expect(pause.mock.calls.length > 0).toBe(isRetried);
});

test.runIf(process.platform === 'win32')(
  'a CSV that Excel has open is named, and kept',
  async () => {
    const folder = scratchFolder();
    const path = join(folder, 'rounds.csv');
    writeFileSync(path, 'last week');
    const held = openSync(path, constants.O_RDWR | NO_SHARING);
    onTestFinished(() => closeSync(held));
    const { database } = storeOf();
    expect(await refusalOf(() => exportRounds(database, path, unwatched))).toBe('open-elsewhere');
    expect(readFileSync(held, 'utf8')).toBe('last week');
    expect(readdirSync(folder)).toEqual(['rounds.csv']);
  },
);
