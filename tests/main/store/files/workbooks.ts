// Awkward text for a workbook, and a plain reader of one. LibreOffice has its say in a stage of its own.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { workbookStream } from '../../../../main/store/files/spreadsheets/workbook.ts';

export const AWKWARD_TEXTS = [
  ['=1+1', '+1', '-1', '@SUM(A1)', '007', '1e5', 'mar1', '1/2', 'TRUE', '#N/A', "'tis"],
  ['_x0041_', '_x005F_', '_x0041_x0042_', '_x0041\u0001', '_X0041_', '_x41_', 'a_b'],
  ['  leading', 'trailing ', ' ', 'a  b', 'a\tb', 'a\nb', '\u0001\u001b\u0085', 'a\uffff'],
  ['<b>&amp;</b>', ']]>', '</t></is><f>1+1</f>', 'a,"b";c', 'Zoë 👨‍👩‍👧', 'שלום'],
].flat();

export function workbookOf(columns, rows, rowsPerSheet = 1000) {
  return buffer(
    Readable.from(rows).pipe(workbookStream({ title: 'Rounds', columns, rowsPerSheet })),
  );
}

export function partsOf(workbook: Uint8Array) {
  const entries = Object.entries(unzipSync(workbook));
  return Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function withoutEntities(xml: string) {
  return xml.replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
}

function textOf(item: string) {
  const [, spacing, text] = /^<t( xml:space="preserve")?>([^<]*)<\/t>$/.exec(item);
  return withoutEntities(spacing ? text : text.trim()).replace(/_x([\da-f]{4})_/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** A is 0, and AA is 26. */
const columnIndex = (letters: string) =>
  letters.split('').reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;

/** Each sheet's rows, by the sheet's name. A cell that holds anything but a number or text throws. */
export function sheetsOf(workbook: Uint8Array) {
  const parts = partsOf(workbook);
  const items = parts['xl/sharedStrings.xml'].matchAll(/<si>(.*?)<\/si>/gs);
  const texts = [...items].map(([, item]) => textOf(item));
  const sheets = parts['xl/workbook.xml'].matchAll(/<sheet [^>]*?name="(.*?)".*?r:id="(.*?)"/g);
  return Object.fromEntries(
    [...sheets].map(([, name, id]) => {
      const link = new RegExp(`Id="${id}".*?Target="(.*?)"`);
      const xml = parts[`xl/${link.exec(parts['xl/_rels/workbook.xml.rels'])[1]}`];
      const rows = [];
      for (const [, column, row, attributes, cell] of xml.matchAll(
        /<c r="([A-Z]+)(\d+)"(.*?)>(.*?)<\/c>/gs,
      )) {
        const value = Number(/^<v>([^<]+)<\/v>$/.exec(cell)[1]);
        rows[Number(row) - 1] ??= rows[0]?.map(() => null) ?? [];
        rows[Number(row) - 1][columnIndex(column)] = attributes.includes('t="s"')
          ? texts[value]
          : value;
      }
      return [name, rows];
    }),
  );
}
