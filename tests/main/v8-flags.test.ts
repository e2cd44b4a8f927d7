import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN_V8_FLAGS, PAGE_V8_FLAGS } from '../../main/v8-flags.ts';

const MODULE = new URL('../../main/v8-flags.ts', import.meta.url).href;

const run = (...args: string[]) => spawnSync(process.execPath, args, { encoding: 'utf8' });

/** The bytes of young space in a new process that runs `first`, and then makes lasting garbage. */
function youngSpaceAfter(first: string) {
  const script = `
    import { getHeapSpaceStatistics } from 'node:v8';
    import { keepMainLight } from '${MODULE}';
    ${first};
    const kept = [];
    for (let count = 0; count < 2e6; count++) kept[count % 50_000] = { count };
    console.log(getHeapSpaceStatistics().find((each) => each.space_name === 'new_space').space_size);`;
  return parseInt(run('--input-type=module', '--eval', script).stdout);
}

// The app would pass over a flag that a new V8 has dropped. Node refuses to start.
test.each([...new Set([...PAGE_V8_FLAGS, ...MAIN_V8_FLAGS])])('this V8 knows %s', (flag) => {
  expect(run(flag, '--eval', '0')).toMatchObject({ status: 0, stderr: '' });
});

test('no flag has the page’s compiler threads wait for a collection, which can freeze it', () => {
  expect(PAGE_V8_FLAGS.join(' ')).not.toMatch(/optimize-for-size|memory-saver|lite-mode/);
});

test('main’s young space does not swell with its garbage', () => {
  expect(youngSpaceAfter('keepMainLight()')).toBeLessThanOrEqual(youngSpaceAfter('') / 2);
});
