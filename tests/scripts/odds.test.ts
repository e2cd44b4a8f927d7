import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { plainSolver } from '../shared/strategy/plain-solver.ts';

const SCRIPT = fileURLToPath(new URL('../../scripts/odds.ts', import.meta.url));

function odds(...args) {
  return spawnSync(process.execPath, [SCRIPT, ...args], { encoding: 'utf8' });
}

function tableOf(...args) {
  const { status, stdout, stderr } = odds(...args);
  expect({ status, stderr, ending: stdout.at(-1) }).toEqual({
    status: 0,
    stderr: '',
    ending: '\n',
  });
  const [header, ...lines] = stdout.trimEnd().split('\n');
  return { header, lines, rows: lines.map((line) => line.split(',')) };
}

test('prints each of the 512 classic boards once, with 12 decimals', () => {
  const { header, lines, rows } = tableOf();
  expect(header).toBe('open,expected,shut,lead');
  expect(lines).toHaveLength(512);
  expect(new Set(rows.map(([open]) => open)).size).toBe(512);
  expect(lines.filter((line) => !/^(\d( \d)*)?(,\d+\.\d{12}){3}$/.test(line))).toEqual([]);
  expect(lines[0]).toMatch(/^,0\.0{12},1\.0{12},/);
  const [open, ...values] = rows.at(-1);
  expect(open).toBe('1 2 3 4 5 6 7 8 9');
  expect(values.map((value) => Number(value).toFixed(9))).toEqual([
    '11.009208593',
    '0.097613716',
    '0.496755672',
  ]);
});

test.each([0, 8])('adds the reply to a target of %i, under the rule asked for', (target) => {
  const { header, rows } = tableOf('--one-die', 'never', '--target', String(target));
  const plain = plainSolver({ tiles: 9, oneDie: 'never', scoring: 'sum' });
  expect(header).toBe('open,expected,shut,lead,reply');
  expect(rows).toHaveLength(512);
  for (const [names, expected, shut, , reply] of rows) {
    const open = names === '' ? [] : names.split(' ').map(Number);
    expect(Number(expected)).toBeCloseTo(plain.score(open), 11);
    expect(Number(shut)).toBeCloseTo(plain.shut(open), 11);
    expect(Number(reply)).toBeCloseTo(plain.reply(open, target), 11);
  }
});

test.each([
  ['--tiles 6', '3.698454587', '0.491881497'],
  ['--one-die tiles-forced', '11.663174265', '0.496315552'],
  ['--one-die total-forced --scoring sum', '11.021120546', '0.498049942'],
  ['--one-die total --outright', '11.021120546', '0.502810354'],
  ['--scoring digits --target 1259', '14761.332236646', '0.477167932', '0.889741297'],
])('prints the pub rules for %s', (flags, ...values) => {
  const [, expected, , ...shares] = tableOf(...flags.split(' ')).rows.at(-1);
  expect([expected, ...shares].map((value) => Number(value).toFixed(9))).toEqual(values);
});

test('prints all 4,096 boards of twelve tiles, and takes their highest target', () => {
  const { lines, rows } = tableOf('--tiles', '12', '--target', '78');
  expect(lines).toHaveLength(4096);
  expect(lines.filter((line) => !/^[\d ]*(,\d+\.\d{12}){4}$/.test(line))).toEqual([]);
  expect(Number(rows.at(-1)[1]).toFixed(9)).toBe('35.075479880');
});

test.each([
  ['--scoring digits --tiles 10', '--scoring digits needs 9 tiles, not 10'],
  ['--scoring roman', '--scoring must be one of sum, digits'],
  ['--tiles 11', '--tiles must be one of 6, 9, 10, 12'],
  ['--one-die always', '--one-die must be one of tiles, total, never'],
  ['--target 46', 'from 0 to 45'],
  ['--target 1.5', 'from 0 to 45'],
  ['--target', '--target'],
  ['--colour', '--colour'],
  ['twelve', 'twelve'],
])('refuses %s with the cause and the usage', (args, cause) => {
  const { status, stdout, stderr } = odds(...args.split(' '));
  const [message, usage] = stderr.split('\nUsage: ');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(message).toContain(cause);
  expect(usage).toMatch(/^npm run -s odds/);
});

test('--help prints the usage', () => {
  expect(odds('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: /) });
});
