// A file's schema shows its format, whatever the number in its header says.
import type { Database } from 'better-sqlite3';
import { openSqlite } from '../sqlite.ts';
import { isUnknownFormat, MIGRATIONS, storedFormat } from './index.ts';

let formats: Map<string, number> | undefined;

/** ANALYZE's own tables are left out: a database browser may have added them. */
function schemaOf(database: Database): string {
  const objects = database.prepare(
    "SELECT type, name, sql FROM sqlite_schema WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat[14]') ORDER BY name",
  );
  return JSON.stringify(objects.raw().all());
}

function formatsBySchema(): Map<string, number> {
  const model = openSqlite(':memory:');
  const schemas = MIGRATIONS.map(
    ({ sql }, index) => [schemaOf(model.exec(sql)), index + 1] as const,
  );
  model.close();
  return new Map(schemas.filter(([, format]) => !isUnknownFormat(format)));
}

/** An exact match leaves no room for views, triggers, virtual tables or computed columns. */
export function formatBySchema(database: Database): number | undefined {
  return (formats ??= formatsBySchema()).get(schemaOf(database));
}

/** Every format has a schema of its own, so a new number on a known schema is only a changed byte. */
export function isFromNewerRelease(database: Database): boolean {
  return isUnknownFormat(storedFormat(database)) && formatBySchema(database) === undefined;
}
