// The player's word on the records, as it now stands.
import type { Database } from 'better-sqlite3';
import { insertAnnotation, nextAnnotation, subjectsOf, valuesOf } from './annotations.ts';

export function isStruck(database: Database, id: string): boolean {
  return valuesOf(database, 'struck', id)[0] === true;
}

export function isErased(database: Database, id: string): boolean {
  return valuesOf(database, 'erased', id)[0] === true;
}

/** The caller removes the game's rows, or brings them back. */
export function setErased(database: Database, id: string, is: boolean): void {
  if (isErased(database, id) !== is)
    insertAnnotation(database, nextAnnotation(database, 'erased', id, is));
}

/** The new name of each friend who has one, by the key of the old. It may itself have a newer. */
export function renames(database: Database): Map<string, string> {
  return new Map(
    subjectsOf(database, 'renamed').flatMap((key) => {
      const [name] = valuesOf(database, 'renamed', key);
      return name ? [[key, name] as const] : [];
    }),
  );
}
