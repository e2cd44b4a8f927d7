// How far each person has got with each box of the daily puzzle. A box has one annotation, which a
// newer account replaces with the join of the two: so copies merge in any order, and nothing piles up.
import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import {
  boxKey,
  joinedByBox,
  joinProgress,
  type BoxProgress,
} from '../../../shared/daily-puzzle/progress.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import {
  annotation,
  heldValueIn,
  insertAnnotation,
  valueIn,
  valuesOf,
  type Annotation,
} from './annotations.ts';
import { idsOf } from './people.ts';
import { partsOfKey, personalKey } from './personal-keys.ts';
import { sql } from '../statements.ts';

const KIND = 'puzzle-box';

/** The row that would take the place of what is held. There is none if `progress` adds nothing. */
function rowWith(
  database: Database,
  person: PersonId,
  progress: BoxProgress,
): Annotation | undefined {
  const subject = personalKey(person, boxKey(progress));
  const held = valuesOf(database, KIND, subject);
  const joined = held.reduce(joinProgress, progress);
  if (held.some((each) => isDeepStrictEqual(each, joined))) return undefined;
  return annotation(KIND, subject, joined.steps, joined);
}

function replaceWith(database: Database, row: Annotation | undefined): void {
  if (!row) return;
  sql(database, 'DELETE FROM annotations WHERE kind = ? AND subject = ?').run(KIND, row.subject);
  insertAnnotation(database, row);
}

function rowWithOffered(database: Database, row: Annotation): Annotation | undefined {
  return rowWith(database, partsOfKey(row.subject).person, valueIn<typeof KIND>(row));
}

export function holdsPuzzleBox(database: Database, row: Annotation): boolean {
  return rowWithOffered(database, row) === undefined;
}

/** The caller owns the transaction. */
export function mergePuzzleBox(database: Database, row: Annotation): void {
  replaceWith(database, rowWithOffered(database, row));
}

/** Gives a function that counts the boxes which have been added or changed since. */
export function watchPuzzleBoxes(database: Database): () => number {
  const accounts = (): string[] =>
    sql<string>(database, 'SELECT subject || value FROM annotations WHERE kind = ?')
      .pluck()
      .all(KIND);
  const before = new Set(accounts());
  return () => accounts().filter((account) => !before.has(account)).length;
}

export function savePuzzleBox(database: Database, person: PersonId, progress: BoxProgress): void {
  database
    .transaction(() => replaceWith(database, rowWith(database, person, progress)))
    .immediate();
}

/** Every box that they have begun, under any id that they have had. */
export function readPuzzleBoxes(database: Database, person: PersonId): BoxProgress[] {
  const ids = idsOf(database, person);
  const own = sql<Annotation>(database, 'SELECT * FROM annotations WHERE kind = ?')
    .all(KIND)
    .filter(({ subject }) => ids.includes(partsOfKey(subject).person));
  return joinedByBox(own.map(heldValueIn<typeof KIND>));
}
