// The pages of a database file as its last commit left them, read without SQLite.
// The layout is at https://sqlite.org/fileformat2.html.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';

/** SQLite's default, which the app never changes. The header that states it may be what is damaged. */
export const PAGE_BYTES = 4096;
export const HEADER_BYTES = 100;
const WRITE_VERSION_AT = 18;
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

function openIfThere(path: string): number | undefined {
  return existsSync(path) ? openSync(path, 'r') : undefined;
}

function sizeOf(file: number | undefined): number {
  return file === undefined ? 0 : fstatSync(file).size;
}

/** Whatever lies past the end reads as zeroes. */
function bytesAt(file: number | undefined, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (file !== undefined) readSync(file, bytes, 0, length, position);
  return bytes;
}

export function firstBytes(path: string, length: number): Buffer {
  const file = openIfThere(path);
  try {
    return bytesAt(file, 0, length);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** SQLite takes such a file for a later version's: it will read it, but never write to it. */
export function forbidsWriting(header: Buffer): boolean {
  return header.readUInt8(WRITE_VERSION_AT) > 2;
}

/** Where the write-ahead log has the last committed version of each page. */
function pagesInLog(log: number | undefined): Map<number, number> {
  const committed = new Map<number, number>();
  const pending = new Map<number, number>();
  const frameBytes = FRAME_HEADER_BYTES + PAGE_BYTES;
  const saltAt = (position: number): bigint => bytesAt(log, position, 8).readBigUInt64BE();
  // Frames with another salt are left from before the log last started over.
  const salts = [saltAt(16), saltAt(LOG_HEADER_BYTES + 8)];
  const end = sizeOf(log);
  for (let start = LOG_HEADER_BYTES; start + frameBytes <= end; start += frameBytes) {
    const header = bytesAt(log, start, FRAME_HEADER_BYTES);
    if (!salts.includes(header.readBigUInt64BE(8))) continue;
    pending.set(header.readUInt32BE(0), start + FRAME_HEADER_BYTES);
    if (header.readUInt32BE(4) === 0) continue;
    for (const [page, position] of pending) committed.set(page, position);
    pending.clear();
  }
  return committed;
}

export class Pages {
  readonly #file: number | undefined;
  readonly #log: number | undefined;
  readonly #inLog: Map<number, number>;

  constructor(path: string) {
    this.#file = openIfThere(path);
    this.#log = openIfThere(`${path}-wal`);
    this.#inLog = pagesInLog(this.#log);
  }

  /** Pages are numbered from 1. */
  numbers(): number[] {
    const length = Math.ceil(sizeOf(this.#file) / PAGE_BYTES);
    const beyond = [...this.#inLog.keys()].filter((page) => page > length);
    return [...Array.from({ length }, (_, index) => index + 1), ...beyond];
  }

  read(page: number): Buffer {
    const position = this.#inLog.get(page);
    return position === undefined
      ? bytesAt(this.#file, (page - 1) * PAGE_BYTES, PAGE_BYTES)
      : bytesAt(this.#log, position, PAGE_BYTES);
  }

  close(): void {
    for (const file of [this.#file, this.#log]) if (file !== undefined) closeSync(file);
  }
}
