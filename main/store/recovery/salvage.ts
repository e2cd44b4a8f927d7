// SQLite reaches a row through the header, the schema and a tree of pages, and loses all that lies
// behind a damaged one. Salvage looks at every page instead, and knows our rows by their shape.
import type { Database } from 'better-sqlite3';
import { openSqlite } from '../sqlite.ts';
import { insertRows, type SqlValue } from '../statements.ts';
import type { Watcher } from '../watcher.ts';
import { rowsOn, type SalvagedRow } from './cells.ts';
import { Pages } from './pages.ts';

interface Table {
  /** In the order that they are stored. A row of an older format may end sooner or later. */
  readonly columns: readonly string[];
  readonly keyColumns: number;
  readonly hasRowid: boolean;
  /** Of a row's values, as `i` for an integer, `t` for text and `-` for null. */
  readonly shape: RegExp;
  /** A column in the middle of the rows of an older format. */
  readonly dropped?: { readonly shape: RegExp; readonly column: number };
}

export const SALVAGED_TABLES: Readonly<Record<string, Table>> = {
  games: {
    columns: 'game id mode tiles one_die dice code format checksum scoring'.split(' '),
    keyColumns: 1,
    hasRowid: true,
    shape: /^-ttitt[t-](tii?[t-]?)?$/,
    dropped: { shape: /tii[t-]?$/, column: 9 },
  },
  seats: {
    columns: 'game seat kind name level'.split(' '),
    keyColumns: 2,
    hasRowid: false,
    shape: /^iit[t-]{2}$/,
  },
  actions: {
    columns: 'game number kind first_die second_die tiles dice_count at utc_offset'.split(' '),
    keyColumns: 2,
    hasRowid: false,
    shape: /^iit[i-]{4}ii$/,
  },
  // These two share a shape, with each other and with some indexes. Their keys tell them apart.
  practice: {
    columns: 'puzzle right_day wrong_day'.split(' '),
    keyColumns: 1,
    hasRowid: false,
    shape: /^tiii?$/,
  },
  heard: { columns: ['item', 'place'], keyColumns: 1, hasRowid: false, shape: /^tii?$/ },
  settings: { columns: ['name', 'json'], keyColumns: 1, hasRowid: false, shape: /^tt$/ },
  mark: {
    columns: 'history revision games checksum stamp'.split(' '),
    keyColumns: 4,
    hasRowid: true,
    shape: /^iiiii?$/,
  },
  annotations: {
    columns: 'kind subject depth value checksum'.split(' '),
    keyColumns: 4,
    hasRowid: false,
    shape: /^ttiti$/,
  },
};

/** The others are typed as integers, since a bound number would otherwise be kept as a real. */
const TEXT_COLUMNS =
  'id mode one_die dice code format scoring kind name level puzzle item json subject value'.split(
    ' ',
  );

function shapeOf({ cells }: SalvagedRow): string {
  const letter = (cell: SqlValue): string => (typeof cell === 'number' ? 'i' : 't');
  return cells.map((cell) => (cell === null ? '-' : letter(cell))).join('');
}

function createTables(database: Database): void {
  for (const [name, { columns, keyColumns }] of Object.entries(SALVAGED_TABLES)) {
    const key = `PRIMARY KEY (${columns.slice(0, keyColumns).join()})`;
    const typed = columns.map((each) => `${each} ${TEXT_COLUMNS.includes(each) ? 'TEXT' : 'INT'}`);
    database.exec(`CREATE TABLE ${name} (${typed.join()}, ${key}) WITHOUT ROWID`);
  }
}

function keepRows(database: Database, rows: readonly SalvagedRow[]): void {
  const shaped = rows.map((row) => ({ ...row, shape: shapeOf(row) }));
  for (const [name, { columns, hasRowid, shape, dropped }] of Object.entries(SALVAGED_TABLES)) {
    const own = shaped
      .filter((row) => (row.rowid !== undefined) === hasRowid && shape.test(row.shape))
      .map((row) =>
        dropped?.shape.test(row.shape)
          ? { ...row, cells: row.cells.toSpliced(dropped.column, 1) }
          : row,
      )
      // An INTEGER PRIMARY KEY is stored as a null, and its value as the rowid.
      .map(({ rowid, cells }) =>
        columns.map((_, index) => cells[index] ?? (index === 0 ? rowid : null) ?? null),
      );
    insertRows(database, name, columns, own, 'IGNORE');
  }
}

/** A temporary database of every record row that the file and its log still hold. */
export function salvage(path: string, watch: Watcher): Database {
  const pages = new Pages(path);
  const database = openSqlite('');
  try {
    createTables(database);
    database.transaction(() =>
      pages.numbers().forEach((number, index, { length }) => {
        watch('salvaging', index / length);
        keepRows(database, rowsOn(pages, number));
      }),
    )();
    return database;
  } catch (error) {
    database.close();
    throw error;
  } finally {
    pages.close();
  }
}
