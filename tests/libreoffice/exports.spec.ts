import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportRounds } from '../../main/store/files/export.ts';
import { randomHistory } from '../main/store/figures/histories.ts';
import { AWKWARD_TEXTS, workbookOf } from '../main/store/files/workbooks.ts';
import { addPeople, MUM } from '../main/store/known-people.ts';
import { scratchFolder, storeOf, unwatched } from '../main/store/scratch.ts';
import { friends, perfectGame, SOLO } from '../shared/known-games.ts';
import { calcIn } from './calc.ts';

const WHOLE = [
  'tiles',
  'helped',
  'round',
  'seat',
  'utc_offset_minutes',
  'score',
  'turns',
  'seats',
  'place',
];
const DECIMAL = ['luck', 'cost'];
const ROWS_PER_SHEET = 200;

/** One history in both formats, and the CSV's rows as they are written. */
async function exports() {
  const awkward = {
    ...friends('007', '_x0041_', 'TRUE'),
    id: SOLO.id.replace('0', 'f'),
    dice: { kind: 'given', code: '=1+1' },
  };
  const { database } = storeOf([...randomHistory('calc', 50), perfectGame(awkward)]);
  addPeople(database, [{ ...MUM, name: '007' }]);
  const [csv, workbook] = ['csv', 'xlsx'].map((type) => join(scratchFolder(), `rounds.${type}`));
  for (const path of [csv, workbook]) await exportRounds(database, path, unwatched, ROWS_PER_SHEET);
  const lines = readFileSync(csv, 'utf8').trim().split('\r\n');
  const [header, ...rows] = lines.map((line) => line.split(','));
  const byColumn = (row) => Object.fromEntries(header.map((column, at) => [column, row[at]]));
  return { csv, workbook, written: rows.map(byColumn) };
}

describe.each([
  { locale: 'en-US', point: '.' },
  { locale: 'de-DE', point: ',' },
])('LibreOffice in $locale', ({ locale, point }) => {
  function meaningOf(column: string, text: string) {
    if (text === '') return { type: undefined, value: '', shown: '' };
    if (WHOLE.includes(column) || DECIMAL.includes(column))
      return { type: 'float', value: Number(text), shown: text.replace('.', point) };
    if (column === 'day' || column === 'ended_utc')
      return { type: 'date', value: text.replace(' ', 'T').replace('T00:00:00', ''), shown: text };
    const words = text.replace(/^'/, '');
    return { type: 'string', value: words, shown: words };
  }

  test('reads every cell of a workbook of several sheets with its type and value', async () => {
    const { workbook, written } = await exports();
    const sheets = calcIn(locale).read(workbook);
    expect(sheets[1]).toMatchObject({ name: 'Rounds 2', filteredUpTo: `AB${1 + ROWS_PER_SHEET}` });
    expect(sheets).toHaveLength(Math.ceil(written.length / ROWS_PER_SHEET));
    expect(sheets.flatMap(({ rows }) => rows)).toEqual(
      written.map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([column, text]) => [column, meaningOf(column, text)]),
        ),
      ),
    );
  });

  test('keeps any text in a workbook as it is', async () => {
    const path = join(scratchFolder(), 'names.xlsx');
    const rows = AWKWARD_TEXTS.map((text) => [text]);
    writeFileSync(path, await workbookOf([{ name: 'name', kind: 'typed' }], rows));
    const quoted = ['name', ...AWKWARD_TEXTS].map((text) => `"${text.replaceAll('"', '""')}"\n`);
    expect(calcIn(locale).asCsv(path)).toBe(quoted.join(''));
  });

  test(`reads the CSV’s decimals as ${point === '.' ? 'numbers' : 'text'}, and never as other numbers`, async () => {
    const { csv, written } = await exports();
    const [{ rows }] = calcIn(locale).read(csv);
    const readings = (columns) => rows.map((row) => columns.map((column) => row[column].value));
    const expected = (columns, read) =>
      written.map((row) => columns.map((column) => read(row[column])));
    expect(readings(DECIMAL)).toEqual(expected(DECIMAL, point === '.' ? Number : String));
    expect(readings(WHOLE)).toEqual(expected(WHOLE, (text) => text && Number(text)));
    expect(rows.flatMap(Object.values).filter(({ type }) => type === 'formula')).toEqual([]);
  });
});
