// The driver's scripts are bundled, so it must be told where its binary is.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Sqlite, { type Database, type Options } from 'better-sqlite3';

export function openSqlite(path: string, options?: Options): Database {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3/package.json');
  const nativeBinding = join(driver, `../prebuilds/${process.platform}-${process.arch}.node`);
  return new Sqlite(path, { ...options, nativeBinding });
}
