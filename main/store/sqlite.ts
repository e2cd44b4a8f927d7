// The driver's scripts are bundled, since loading them one by one slows the start. So it must be
// told where its binary is.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Sqlite, { type Database, type Options } from 'better-sqlite3';

const BINARY = join(
  createRequire(import.meta.url).resolve('better-sqlite3/package.json'),
  `../prebuilds/${process.platform}-${process.arch}.node`,
);

export function openSqlite(path: string, options?: Options): Database {
  return new Sqlite(path, { ...options, nativeBinding: BINARY });
}
