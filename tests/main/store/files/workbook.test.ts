import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { workbookStream } from '../../../../main/store/files/spreadsheets/workbook.ts';
import { PARTIAL } from '../../../../main/store/files/whole-file.ts';
import { range } from '../../../../shared/lists.ts';
import { friends, perfectGame } from '../../../shared/known-games.ts';
import { randomHistory } from '../figures/histories.ts';
import { refusalOf, scratchFolder, someGames, storeOf, unwatched } from '../scratch.ts';
import { AWKWARD_TEXTS, partsOf, sheetsOf, workbookOf } from './workbooks.ts';

const NAMES = [{ name: 'name', kind: 'typed' }];
const COUNTS = [{ name: 'count', kind: 'whole' }];

async function exported(database, name, rowsPerSheet?) {
  const path = join(scratchFolder(), name);
  await exportRounds(database, path, unwatched, rowsPerSheet);
  return readFileSync(path);
}

const serialOf = (utc: string) => (Date.parse(utc) - Date.UTC(1899, 11, 30)) / 86_400_000;

function typed(column: string, text: string) {
  if (text === '') return null;
  if (column === 'day') return serialOf(text);
  if (column === 'ended_utc') return expect.closeTo(serialOf(`${text}Z`), 8);
  if (column === 'open_tiles' || Number.isNaN(Number(text))) return text.replace(/^'/, '');
  return Number(text);
}

test('a workbook holds what the CSV does, as numbers, dates and text, over as many sheets as it needs', async () => {
  const { database } = storeOf(randomHistory('workbook', 30));
  const lines = (await exported(database, 'rounds.csv')).toString().trim().split('\r\n');
  const [header, ...texts] = lines.map((line) => line.split(','));
  const rows = texts.map((row) => row.map((text, index) => typed(header[index], text)));
  expect(sheetsOf(await exported(database, 'ROUNDS.XLSX'))).toEqual({ Rounds: [header, ...rows] });

  const most = Math.ceil(rows.length / 3);
  expect(sheetsOf(await exported(database, 'rounds.xlsx', most))).toEqual({
    Rounds: [header, ...rows.slice(0, most)],
    'Rounds 2': [header, ...rows.slice(most, 2 * most)],
    'Rounds 3': [header, ...rows.slice(2 * most)],
  });
});

test.each([
  [0, [0]],
  [3, [3]],
  [4, [3, 1]],
  [6, [3, 3]],
  [7, [3, 3, 1]],
])(
  '%i rows at three a sheet make sheets of %j, each with a frozen header',
  async (count, sizes) => {
    const rows = range(1, count).map((number) => [number]);
    const workbook = await workbookOf(COUNTS, rows, 3);
    const sheets = Object.values<unknown[]>(sheetsOf(workbook));
    expect(sheets.map((sheet) => sheet.length - 1)).toEqual(sizes);
    expect(sheets.flatMap((sheet) => sheet.slice(1))).toEqual(rows);
    const parts = partsOf(workbook);
    for (const [index, size] of sizes.entries()) {
      const path = `xl/worksheets/sheet${index + 1}.xml`;
      expect(parts[path]).toMatch(/<pane ySplit="1"[^>]* state="frozen"/);
      expect(parts[path]).toContain(`<autoFilter ref="A1:A${size + 1}"/>`);
      expect(parts['[Content_Types].xml']).toContain(path);
    }
  },
);

test('any text comes back as it went in, and leaves nothing in the file that XML forbids', async () => {
  const unit = fc.constantFrom(
    ...'_xX0041 <&>=\0\r\n\u001f\u007f\ufffe'.split(''),
    '_x0041',
    '_x005F_',
  );
  const anyText = fc.oneof(
    fc.string({ unit, minLength: 1 }),
    fc.string({ unit: 'binary', minLength: 1 }),
  );
  const samples = await fc.sample(anyText, { numRuns: 900, seed: 1 });
  const rows = [...AWKWARD_TEXTS, ...samples].map((text) => [text]);
  const workbook = await workbookOf(NAMES, rows);
  expect(sheetsOf(workbook).Rounds.slice(1)).toEqual(rows);
  const xml = partsOf(workbook)['xl/sharedStrings.xml'];
  expect(xml).not.toMatch(/[^\t\n -\ufffd]|&(?!amp;|lt;|gt;|quot;|apos;)|]]>/);
});

test('codes and names are text, with no apostrophe added', async () => {
  const header = { ...friends('007', "'tis"), dice: { kind: 'given', code: '=1+1' } };
  const { database } = storeOf([perfectGame(header)]);
  const [columns, ...rows] = sheetsOf(await exported(database, 'rounds.xlsx')).Rounds;
  const valuesOf = (name) => new Set(rows.map((row) => row[columns.indexOf(name)]));
  expect(valuesOf('box_code')).toEqual(new Set(['=1+1']));
  expect(valuesOf('name')).toEqual(new Set(['007', "'tis"]));
});

test('rows reach the disk as they are read, and a full disk stops the reading', async () => {
  let isReading = true;
  function* endlessRows() {
    try {
      for (let count = 0; ; count++) yield [count];
    } finally {
      isReading = false;
    }
  }
  let room = 10_000;
  const full = new Error('No space left');
  const disk = new Writable({
    write: (bytes, _encoding, done) => done((room -= bytes.length) < 0 ? full : null),
  });
  const workbook = workbookStream({ title: 'Rounds', columns: COUNTS, rowsPerSheet: Infinity });
  await expect(pipeline(endlessRows(), workbook, disk)).rejects.toBe(full);
  expect(isReading).toBe(false);
});

test('a file that is deleted half way is not finished without its start', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'rounds.xlsx');
  const { database } = storeOf(someGames('deleted', 1));
  const deleteIt = () => rmSync(path + PARTIAL, { force: true });
  expect(await refusalOf(() => exportRounds(database, path, deleteIt))).toBe('storage-failed');
  expect(readdirSync(folder)).toEqual([]);
});
