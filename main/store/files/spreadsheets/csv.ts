import type { Duplex } from 'node:stream';
import { stringify } from 'csv-stringify';
import { isoDay } from '../../../../shared/calendar.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { DECIMALS, type Column } from './table.ts';

/**
 * Spreadsheets run `=1+1`, and turn `007`, `mar1` and `true` into other things, quoted or not.
 * An apostrophe stops that, and only plain words go without one.
 */
export function asSpreadsheetText(text: string): string {
  const isPlain = /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(text) && !/^(true|false)$/i.test(text);
  return isPlain ? text : `'${text}`;
}

function numberText(value: number, { kind }: Column): string {
  if (kind === 'decimal') return value.toFixed(DECIMALS);
  if (kind === 'day') return isoDay(value);
  if (kind === 'time') return new Date(value * 1000).toISOString().slice(0, 19).replace('T', ' ');
  return String(value);
}

/** Takes rows, and gives a CSV file's bytes. */
export function csvStream(columns: readonly Column[]): Duplex {
  return stringify({
    // Tells Excel that the file is UTF-8.
    bom: true,
    header: true,
    columns: columns.map(({ name }) => name),
    record_delimiter: 'windows',
    // Some spreadsheets also split on semicolons.
    quoted_match: /;/,
    cast: {
      number: (value, { index }) => numberText(value, itemAt(columns, index)),
      string: (text, { header, index }) =>
        !header && itemAt(columns, index).kind === 'typed' ? asSpreadsheetText(text) : text,
    },
  });
}
