// The rows on one page of an SQLite file. Any byte may be wrong, so a row that makes no sense is
// passed over. The layout is at https://sqlite.org/fileformat2.html.
import type { SqlValue } from '../statements.ts';
import { PAGE_BYTES, type Pages } from './pages.ts';

const TABLE_LEAF = 0x0d;
const INDEX_LEAF = 0x0a;
/** A table WITHOUT ROWID is stored as an index, and has rows on its inner pages too. */
const INDEX_INTERIOR = 0x02;

/** The most of a row that its own page holds, and the least once it overflows. */
const MOST_IN_TABLE = PAGE_BYTES - 35;
const MOST_IN_INDEX = Math.floor(((PAGE_BYTES - 12) * 64) / 255) - 23;
const LEAST_ON_PAGE = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
const OVERFLOW_BYTES = PAGE_BYTES - 4;
/** Far more than our longest row, which is another way that a long game went. */
const LONGEST_ROW_BYTES = 2 ** 21;
/** By serial type. */
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6];

export interface SalvagedRow {
  /** Undefined in a table WITHOUT ROWID, and in an index. */
  readonly rowid: number | undefined;
  readonly cells: SqlValue[];
}

/** Reading past the end throws a RangeError. */
class Reader {
  readonly #bytes: Buffer;
  position: number;

  constructor(bytes: Buffer, position = 0) {
    this.#bytes = bytes;
    this.position = position;
  }

  varint(): number {
    for (let value = 0, length = 1; length <= 8; length++) {
      const byte = this.#bytes.readUInt8(this.position++);
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    throw new RangeError('No number of ours is that large');
  }

  take(length: number): Buffer {
    if (this.position + length > this.#bytes.length) throw new RangeError('The row is cut short');
    return this.#bytes.subarray(this.position, (this.position += length));
  }

  /** Our records hold only nulls, text and integers of up to six bytes. */
  cell(type: number): SqlValue {
    if (type === 0) return null;
    if (type === 8 || type === 9) return type - 8;
    if (type >= 13 && type % 2 === 1) return this.take((type - 13) / 2).toString();
    const length = INTEGER_BYTES[type];
    if (length === undefined) throw new RangeError('No record of ours has such a value');
    this.position += length;
    return this.#bytes.readIntBE(this.position - length, length);
  }
}

function payloadOf(pages: Pages, reader: Reader, length: number, most: number): Buffer {
  if (length <= most) return reader.take(length);
  if (length > LONGEST_ROW_BYTES) throw new RangeError('No row of ours is that long');
  const fitting = LEAST_ON_PAGE + ((length - LEAST_ON_PAGE) % OVERFLOW_BYTES);
  const local = fitting <= most ? fitting : LEAST_ON_PAGE;
  const parts = [reader.take(local)];
  let next = reader.take(4).readUInt32BE();
  for (let left = length - local; left > 0; left -= OVERFLOW_BYTES) {
    if (next === 0) throw new RangeError('The row is cut short');
    const page = pages.read(next);
    parts.push(page.subarray(4));
    next = page.readUInt32BE();
  }
  return Buffer.concat(parts, length);
}

function rowAt(pages: Pages, page: Buffer, position: number): SalvagedRow {
  const isTable = page[0] === TABLE_LEAF;
  const reader = new Reader(page, position + (page[0] === INDEX_INTERIOR ? 4 : 0));
  const length = reader.varint();
  const rowid = isTable ? reader.varint() : undefined;
  const payload = payloadOf(pages, reader, length, isTable ? MOST_IN_TABLE : MOST_IN_INDEX);

  const types = new Reader(payload);
  const headerBytes = types.varint();
  const values = new Reader(payload, headerBytes);
  const cells = [];
  while (types.position < headerBytes) cells.push(values.cell(types.varint()));
  if (values.position !== length) throw new RangeError('The row is not as long as it says');
  return { rowid, cells };
}

export function rowsOn(pages: Pages, number: number): SalvagedRow[] {
  const page = pages.read(number);
  const kind = page.readUInt8(0);
  if (![TABLE_LEAF, INDEX_LEAF, INDEX_INTERIOR].includes(kind)) return [];
  const first = kind === INDEX_INTERIOR ? 12 : 8;
  const end = Math.min(first + 2 * page.readUInt16BE(3), PAGE_BYTES);
  const rows = [];
  for (let pointer = first; pointer < end; pointer += 2) {
    try {
      rows.push(rowAt(pages, page, page.readUInt16BE(pointer)));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return rows;
}
