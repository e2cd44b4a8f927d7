import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import type { PersonId } from '../../../shared/household/people.ts';
import { SettingsSchema } from '../../../shared/settings-schema.ts';
import { defaultSettings, SHARED_SETTINGS, type Settings } from '../../../shared/settings.ts';
import { inTodaysShape } from '../migrations/old-settings.ts';
import { readPerson } from './people.ts';
import { partsOfKey, personalKey } from './personal-keys.ts';
import { sql } from '../statements.ts';

export type StoredSettings = Readonly<Record<string, unknown>>;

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

function storedName(person: PersonId, name: string): string {
  return SHARED_SETTINGS.some((shared) => shared === name) ? name : personalKey(person, name);
}

/** A person's changes, under the names that `saveSettings` takes. */
export function settingsToStore(person: PersonId, changes: Partial<Settings>): StoredSettings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [storedName(person, name), value]));
}

/** Undoes `settingsToStore`, and leaves out what is another's. */
export function settingsAmong(person: PersonId, values: StoredSettings): Partial<Settings> {
  const own = Object.keys(SettingsSchema.entries).map(
    (name) => [name, values[storedName(person, name)]] as const,
  );
  return Object.fromEntries(own.filter(([, value]) => value !== undefined));
}

export function readSettings(database: Database, person: PersonId): Settings {
  const stored = Object.entries(SettingsSchema.entries)
    .map(
      ([name, schema]) =>
        [name, readSetting<unknown>(database, storedName(person, name), schema)] as const,
    )
    .filter(([, value]) => value !== undefined);
  return { ...defaultSettings(readPerson(database, person)), ...Object.fromEntries(stored) };
}

export function saveSettings(database: Database, values: StoredSettings): void {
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
      ([name, value]) =>
        value !== undefined && v.is(schemas.get(partsOfKey(name).key) ?? v.unknown(), value),
    ),
  );
}

export function upgradeSettings(database: Database): void {
  const settings = storedSettings(database);
  database.exec('DELETE FROM settings');
  saveSettings(database, settings);
}
