import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { SettingsSchema } from '../../shared/settings-schema.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import { inTodaysShape } from './migrations/old-settings.ts';
import { sql } from './statements.ts';

/** A stored value, unless it is missing or no longer makes sense. */
export function readSetting<Value>(
  database: Database,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const json = sql<string>(database, 'SELECT json FROM settings WHERE name = ?').pluck().get(name);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return parsed.success ? parsed.output : undefined;
}

export function readSettings(database: Database): Settings {
  const stored = Object.entries(SettingsSchema.entries)
    .map(([name, schema]) => [name, readSetting<unknown>(database, name, schema)] as const)
    .filter(([, value]) => value !== undefined);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) };
}

export function saveSettings(database: Database, values: Readonly<Record<string, unknown>>): void {
  database
    .transaction(() => {
      for (const [name, value] of Object.entries(values)) {
        if (value === undefined) continue;
        sql(database, 'INSERT OR REPLACE INTO settings (name, json) VALUES (?, ?)').run(
          name,
          JSON.stringify(value),
        );
      }
    })
    .immediate();
}

/** Every stored value that still makes sense, main's own included, from a file of any format. */
export function storedSettings(database: Database): Record<string, unknown> {
  const schemas = new Map<unknown, v.GenericSchema>(Object.entries(SettingsSchema.entries));
  const names = sql<string>(database, 'SELECT name FROM settings').pluck().all();
  const stored = names.map((name) => [name, readSetting(database, name, v.unknown())] as const);
  return Object.fromEntries(
    Object.entries(inTodaysShape(Object.fromEntries(stored))).filter(
      ([name, value]) => value !== undefined && v.is(schemas.get(name) ?? v.unknown(), value),
    ),
  );
}

export function upgradeSettings(database: Database): void {
  const settings = storedSettings(database);
  database.exec('DELETE FROM settings');
  saveSettings(database, settings);
}
