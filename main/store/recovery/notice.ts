// The account of a recovery is stored with what it recovered, and stays until it has been read.
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { RECOVERY_CAUSES, type Recovery } from '../../../shared/storage.ts';
import { readSetting, saveSettings } from '../records/settings.ts';

const RecoverySchema: v.GenericSchema<unknown, Recovery> = v.object({
  cause: v.picklist(RECOVERY_CAUSES),
  games: v.number(),
  restored: v.number(),
  erased: v.optional(v.number(), 0),
  lost: v.number(),
  mayLackLatest: v.boolean(),
  latestMove: v.nullable(v.object({ at: v.number(), offset: v.number() })),
  keptAs: v.nullable(v.string()),
});

export function readNotice(database: Database): Recovery | null {
  return readSetting(database, 'recovery', RecoverySchema) ?? null;
}

export function saveNotice(database: Database, recovery: Recovery | null): void {
  saveSettings(database, { recovery });
}
