// The records of another copy of a history, as they stand to ours. Merging a copy, and asking whether
// it has anything to merge, both read it through here, so that they cannot disagree.
import type { Database } from 'better-sqlite3';
import type { Game } from '../../../shared/rules/game.ts';
import { isErased } from '../records/amendments.ts';
import {
  annotationRows,
  holdsAnnotation,
  isSoundAnnotation,
  SUBJECTS,
  type Annotation,
} from '../records/annotations.ts';
import { gameFrom, storedGame, type GameKey } from '../records/game-rows.ts';
import { mergeAnnotation } from '../records/games.ts';
import { heardRows, holdsHeard, isSoundHeard, mergeHeard } from '../records/heard.ts';
import { withLineId } from '../migrations/line-ids.ts';
import {
  holdsPractice,
  isSoundPractice,
  mergePractice,
  practiceRows,
} from '../records/practice.ts';
import { holdsPuzzleBox, mergePuzzleBox } from '../records/puzzle-boxes.ts';
import { sql, type SqlValue } from '../statements.ts';
import { unlessDamaged } from '../trouble.ts';

/** What an erase means for a copy. */
export interface Scope {
  /** Whether the games and people that are erased here come back, as they do in an import. */
  readonly bringsBackErased: boolean;
  /** Whether to take what belongs to no game: practice, what was heard, and friends' new names. */
  readonly takesTheRest: boolean;
}

export interface Offer {
  readonly isHeld: () => boolean;
  readonly merge: () => void;
}

export interface Offers {
  readonly offers: readonly Offer[];
  /** False if the copy has some that cannot be read. */
  readonly isWhole: boolean;
}

export interface OfferedGame {
  readonly id: string;
  /** Whether we hold just the same record, which saves replaying most of a backup. */
  readonly isSame: () => boolean;
  /** Undefined if its rows are not a game that was played. */
  readonly read: () => Game | undefined;
}

export function wants(database: Database, scope: Scope, gameOrPerson: string): boolean {
  return scope.bringsBackErased || !isErased(database, gameOrPerson);
}

function annotationOffer(database: Database, row: Annotation): Offer {
  if (row.kind === 'puzzle-box')
    return {
      isHeld: () => holdsPuzzleBox(database, row),
      merge: () => mergePuzzleBox(database, row),
    };
  return {
    isHeld: () => holdsAnnotation(database, row),
    merge: () => mergeAnnotation(database, row),
  };
}

/** What the copy says of erasing, and of bringing back. It decides what else is wanted. */
export function offeredErasures(database: Database, copy: Database): Offers {
  const rows = unlessDamaged(() => annotationRows(copy).filter(({ kind }) => kind === 'erased'));
  const sound = rows?.filter(isSoundAnnotation) ?? [];
  return {
    offers: sound.map((row) => annotationOffer(database, row)),
    isWhole: sound.length === rows?.length,
  };
}

export function annotationOffers(
  database: Database,
  rows: readonly Annotation[],
  scope: Scope,
): Offer[] {
  return rows
    .filter(({ kind, subject }) =>
      ['friend', 'own'].includes(SUBJECTS[kind])
        ? scope.takesTheRest
        : wants(database, scope, subject),
    )
    .map((row) => annotationOffer(database, row));
}

/** All but its games, erasures and settings. */
export function offeredRows(database: Database, copy: Database, scope: Scope): Offers {
  const rows = unlessDamaged(() => annotationRows(copy).filter(({ kind }) => kind !== 'erased'));
  const sound = rows?.filter(isSoundAnnotation) ?? [];
  const practice = scope.takesTheRest ? unlessDamaged(() => practiceRows(copy)) : [];
  const heard = scope.takesTheRest ? unlessDamaged(() => heardRows(copy)) : [];
  const offers = [
    ...annotationOffers(database, sound, scope),
    ...(practice ?? []).filter(isSoundPractice).map((row) => ({
      isHeld: () => holdsPractice(database, row),
      merge: () => mergePractice(database, row),
    })),
    ...(heard ?? []).filter(isSoundHeard).map(({ item, place }) => ({
      isHeld: () => holdsHeard(database, { item: withLineId(item), place }),
      merge: () => mergeHeard(database, { item: withLineId(item), place }),
    })),
  ];
  return { offers, isWhole: sound.length === rows?.length && Boolean(practice && heard) };
}

/** Undefined if they cannot even be listed. */
export function offeredGames(
  database: Database,
  copy: Database,
  hasChecksums: boolean,
): OfferedGame[] | undefined {
  const list = `SELECT game, id, ${hasChecksums ? 'checksum' : 'NULL'} FROM games ORDER BY game`;
  const same = sql(database, 'SELECT 1 FROM games WHERE id = ? AND checksum = ?');
  const rows = unlessDamaged(() => sql<[GameKey, string, SqlValue]>(copy, list).raw().all());
  return rows?.map(([key, id, checksum]) => ({
    id,
    isSame: () => same.get(id, checksum) !== undefined,
    read: () => unlessDamaged(() => gameFrom(storedGame(copy, key))),
  }));
}

export function mergeOffers({ offers }: Pick<Offers, 'offers'>): void {
  for (const offer of offers) if (!offer.isHeld()) offer.merge();
}
