// An .xlsx file, written as its rows come. Every cell has a type, so no language reads it otherwise.
import { Duplex, PassThrough, Writable } from 'node:stream';
import type { CellValue, Style, Workbook, Worksheet } from 'exceljs';
import WorkbookWriter from 'exceljs/lib/stream/xlsx/workbook-writer.js';
import { dateOf } from '../../../../shared/calendar.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { DECIMALS, type Cell, type Column, type Row } from './table.ts';

/** In this format a cell does not become a formula even when it is edited. */
const TEXT = '@';

const STYLES: Record<Column['kind'], Partial<Style>> = {
  words: { numFmt: TEXT },
  typed: { numFmt: TEXT },
  whole: {},
  decimal: { numFmt: `0.${'0'.repeat(DECIMALS)}` },
  day: { numFmt: 'yyyy\\-mm\\-dd' },
  time: { numFmt: 'yyyy\\-mm\\-dd\\ hh:mm:ss' },
};

/** A header is bold, and shares its cell with the filter's button. */
const HEADER_ROOM = 4;

/** What the library would drop or XML cannot hold, and an underscore that would begin an escape. */
const UNSAFE = /[^\t\n -~\u0080-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]|_(?=[xX])/gu;

function escaped(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

function valueOf(cell: Cell, { kind }: Column): CellValue {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'string') return cell.replace(UNSAFE, escaped);
  if (kind === 'day') return dateOf(cell);
  return kind === 'time' ? new Date(cell * 1000) : cell;
}

function addSheet(workbook: Workbook, name: string, columns: readonly Column[]): Worksheet {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map(({ name: header, width = 0 }) => ({
    header,
    width: Math.max(width, header.length + HEADER_ROOM),
  }));
  sheet.getRow(1).font = { name: 'Calibri', size: 11, bold: true };
  return sheet;
}

function addRow(sheet: Worksheet, row: Row, columns: readonly Column[]): void {
  const added = sheet.addRow(row.map((cell, index) => valueOf(cell, itemAt(columns, index))));
  // A column's own style would be copied, and worked out afresh, for every cell.
  added.eachCell((cell, number) => (cell.style = STYLES[itemAt(columns, number - 1).kind]));
  added.commit();
}

/** A name that a workbook gives to some cells of one sheet. */
interface SheetRange {
  readonly name: string;
  readonly localSheetId: number;
  readonly ranges: readonly string[];
}

/** @returns the name by which LibreOffice finds the sheet's filter */
function endSheet(sheet: Worksheet, rows: number): SheetRange {
  const [column, row] = [sheet.getColumn(sheet.columns.length).letter, 1 + rows];
  sheet.autoFilter = `A1:${column}${row}`;
  sheet.commit();
  const ranges = [`'${sheet.name}'!$A$1:$${column}$${row}`];
  return { name: '_xlnm._FilterDatabase', localSheetId: sheet.id - 1, ranges };
}

export interface Layout {
  /** The first sheet's name. The others add a number to it. */
  readonly title: string;
  readonly columns: readonly Column[];
  /** Not counting the header, which each sheet repeats. */
  readonly rowsPerSheet: number;
}

/** Takes rows, and gives a workbook's bytes. */
export function workbookStream({ title, columns, rowsPerSheet }: Layout): Duplex {
  const bytes = new PassThrough();
  const workbook = new WorkbookWriter({ stream: bytes, useStyles: true, useSharedStrings: true });
  workbook.creator = workbook.lastModifiedBy = 'Shut the Box';
  const filters: SheetRange[] = [];
  let sheet = addSheet(workbook, title, columns);
  let rowsOnSheet = 0;

  const rows = new Writable({
    objectMode: true,
    write(row: Row, _encoding, done) {
      if (rowsOnSheet === rowsPerSheet) {
        filters.push(endSheet(sheet, rowsOnSheet));
        sheet = addSheet(workbook, `${title} ${sheet.id + 1}`, columns);
        rowsOnSheet = 0;
      }
      addRow(sheet, row, columns);
      rowsOnSheet++;
      // The library never asks for a pause. Without one, its XML would pile up unzipped.
      setImmediate(done);
    },
    final(done) {
      filters.push(endSheet(sheet, rowsOnSheet));
      // The library's own ways to add a name cannot say which sheet it belongs to.
      Object.defineProperty(workbook.definedNames, 'model', { value: filters });
      workbook.commit().then(() => done(), done);
    },
  });
  return Duplex.from({ writable: rows, readable: bytes });
}
