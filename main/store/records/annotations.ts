// The small records that stand beside the games: people, amendments, challenges, and the other ways
// that a game went. A row never changes, and its cells are its id, so two sets of them merge by union.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { BoxProgressSchema } from '../../../shared/daily-puzzle/progress-schema.ts';
import { ScorecardSchema } from '../../../shared/duels/duel-schemas.ts';
import { PersonDetailsSchema } from '../../../shared/household/people-schemas.ts';
import { NameSchema, PersonIdSchema, RecordSchema } from '../../../shared/rules/record-schema.ts';
import { noteChange } from './history-version.ts';
import { hasTable, sql } from '../statements.ts';
import { damaged } from '../trouble.ts';

const VALUES = {
  erased: v.boolean(),
  struck: v.boolean(),
  renamed: v.nullable(NameSchema),
  'chosen-way': v.strictObject({ actions: v.number(), fingerprint: v.number() }),
  way: RecordSchema,
  challenge: ScorecardSchema,
  given: PersonIdSchema,
  person: PersonDetailsSchema,
  joined: v.nullable(PersonIdSchema),
  'puzzle-box': BoxProgressSchema,
} as const;
const DEEPEST = 2 ** 40;

type Kind = keyof typeof VALUES;
type Value<Of extends Kind> = v.InferOutput<(typeof VALUES)[Of]>;

/** A game's id, a person's id, the key of a friend's name, or a `personalKey`. */
type Subject = 'game' | 'person' | 'friend' | 'own';

/** What each kind is about, which decides what is erased with it. */
export const SUBJECTS: Readonly<Record<Kind, Subject | 'game-or-person'>> = {
  erased: 'game-or-person',
  struck: 'game',
  renamed: 'friend',
  'chosen-way': 'game',
  way: 'game',
  challenge: 'game',
  given: 'game',
  person: 'person',
  joined: 'person',
  'puzzle-box': 'own',
};

export function kindsAbout(subject: Subject): string[] {
  return Object.entries(SUBJECTS).flatMap(([kind, about]) => (about === subject ? kind : []));
}

export interface Annotation {
  readonly kind: Kind;
  readonly subject: string;
  /** One more than any of this kind and subject that its writer had seen. No clock comes into it. */
  readonly depth: number;
  readonly value: string;
  readonly checksum: number;
}

function checksumOf({ kind, subject, depth, value }: Omit<Annotation, 'checksum'>): number {
  return crc32(JSON.stringify([kind, subject, depth, value]));
}

function parsed({ kind, value }: Annotation): v.SafeParseResult<v.GenericSchema> {
  const schema: v.GenericSchema = Object.hasOwn(VALUES, kind) ? VALUES[kind] : v.never();
  return v.safeParse(v.pipe(v.string(), v.parseJson(), schema), value);
}

export function isSoundAnnotation(row: Annotation): boolean {
  return row.checksum === checksumOf(row) && row.depth <= DEEPEST && parsed(row).success;
}

/** They are as the file has them, sound or not. */
export function annotationRows(database: Database): Annotation[] {
  const rows = 'SELECT * FROM annotations';
  return hasTable(database, 'annotations') ? sql<Annotation>(database, rows).all() : [];
}

/** Whether any is more than the id of something erased. Those may be many thousands, and are not read. */
export function hasKeptAnnotations(database: Database): boolean {
  const any = "SELECT 1 FROM annotations WHERE kind <> 'erased'";
  return hasTable(database, 'annotations') && sql(database, any).get() !== undefined;
}

export function annotation<Of extends Kind>(
  kind: Of,
  subject: string,
  depth: number,
  value: Value<Of>,
): Annotation {
  // Parsing puts the keys in order, so that equal values are equal text.
  const cells = { kind, subject, depth, value: JSON.stringify(v.parse(VALUES[kind], value)) };
  return { ...cells, checksum: checksumOf(cells) };
}

/** One that comes after all that the database has on its subject. */
export function nextAnnotation<Of extends Kind>(
  database: Database,
  kind: Of,
  subject: string,
  value: Value<Of>,
): Annotation {
  const deepest = 'SELECT max(depth) FROM annotations WHERE kind = ? AND subject = ?';
  const depth = sql<number | null>(database, deepest).pluck().get(kind, subject) ?? 0;
  return annotation(kind, subject, depth + 1, value);
}

export function holdsAnnotation(database: Database, row: Annotation): boolean {
  const same = `SELECT 1 FROM annotations
                WHERE kind = :kind AND subject = :subject AND depth = :depth AND value = :value`;
  return sql(database, same).get(row) !== undefined;
}

/** The caller owns the transaction, and sees to whatever the row means for its game. */
export function insertAnnotation(database: Database, row: Annotation): void {
  const { changes } = sql(
    database,
    'INSERT OR IGNORE INTO annotations VALUES (:kind, :subject, :depth, :value, :checksum)',
  ).run(row);
  if (changes > 0) noteChange(database, `annotation ${row.checksum}`);
}

export function valueIn<Of extends Kind>(row: Annotation): Value<Of> {
  const value = parsed(row);
  if (!value.success || row.checksum !== checksumOf(row))
    throw damaged(`An annotation of ${row.subject} cannot be read`);
  return value.output as Value<Of>;
}

/** For reading thousands. Each met its schema as it was written or merged, so its checksum will do. */
export function heldValueIn<Of extends Kind>(row: Annotation): Value<Of> {
  return row.checksum === checksumOf(row) ? (JSON.parse(row.value) as Value<Of>) : valueIn<Of>(row);
}

/** Latest first. Of two that had not seen each other, `false` comes first, and so a game is kept. */
export function valuesOf<Of extends Kind>(
  database: Database,
  kind: Of,
  subject: string,
): Value<Of>[] {
  // There are usually none, and `ORDER BY` would make finding that out ten times as slow.
  const rows = 'SELECT * FROM annotations WHERE kind = ? AND subject = ?';
  return sql<Annotation>(database, rows)
    .all(kind, subject)
    .sort((one, other) => other.depth - one.depth || (one.value < other.value ? -1 : 1))
    .map(valueIn<Of>);
}

export function subjectsOf(database: Database, kind: Kind): string[] {
  const subjects = 'SELECT DISTINCT subject FROM annotations WHERE kind = ?';
  return sql<string>(database, subjects).pluck().all(kind);
}
