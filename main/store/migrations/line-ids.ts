// Format 3 stored a line of Marge's under its own words, joined by hyphens. Each of those lines took
// a hash of them as its id, so no table of old words is needed.
import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { heardRows } from '../records/heard.ts';
import { sql } from '../statements.ts';

const BY_WORDS = /^remark:([a-z0-9]+-[a-z0-9-]*)$/;

/** An id has no hyphen, so this suits an item of any format, even one salvaged from a bare page. */
export function withLineId(item: string): string {
  const [, words] = BY_WORDS.exec(item) ?? [];
  if (words === undefined) return item;
  return `remark:${createHash('sha256').update(words).digest('hex').slice(0, 6)}`;
}

export function giveLinesIds(database: Database): void {
  const rename = sql(database, 'UPDATE OR REPLACE heard SET item = ? WHERE item = ?');
  for (const { item } of heardRows(database)) rename.run(withLineId(item), item);
}
