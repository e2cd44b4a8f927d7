// The amendments that a player makes in Statistics, and the games that they leave out.
import type { Database } from 'better-sqlite3';
import type { Amendment, StruckGame } from '../../../shared/amendments.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { ok, refuse, type Result } from '../../../shared/result.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { isStruck } from './amendments.ts';
import { nextAnnotation, subjectsOf, type Annotation } from './annotations.ts';
import { heldGame, mergeAnnotation } from './games.ts';
import { isInHousehold } from './people-changes.ts';
import { isShownTo } from './people.ts';
import { fingerprintOf, otherWays, wayChosen } from './diverged-games.ts';

type Amended = Result<null, 'no-such-game' | 'no-such-person'>;

function annotationFor(database: Database, amendment: Amendment): Annotation | undefined {
  if (amendment.kind === 'rename')
    return nextAnnotation(database, 'renamed', nameKey(amendment.from), amendment.to);
  const held = heldGame(database, amendment.gameId)?.game;
  if (!held) return undefined;
  if (amendment.kind === 'strike')
    return nextAnnotation(database, 'struck', amendment.gameId, amendment.isStruck);
  if (amendment.kind === 'give')
    return hasOwner(held.header)
      ? nextAnnotation(database, 'given', amendment.gameId, amendment.person)
      : undefined;
  const way = otherWays(database, held).find((each) => fingerprintOf(each) === amendment.way);
  return way && wayChosen(database, way);
}

export function amend(database: Database, amendment: Amendment): Amended {
  const change = (): Amended => {
    if (amendment.kind === 'give' && !isInHousehold(database, amendment.person))
      return refuse('no-such-person');
    const row = annotationFor(database, amendment);
    if (!row) return refuse('no-such-game');
    mergeAnnotation(database, row);
    return ok(null);
  };
  return database.transaction(change).immediate();
}

/** Of theirs and the household's: the games that are struck out, and every way that does not count. Latest first. */
export function struckGames(database: Database, person: PersonId): StruckGame[] {
  const ids = new Set([...subjectsOf(database, 'struck'), ...subjectsOf(database, 'way')]);
  const endOf = ({ record }: StruckGame): number => itemAt(record.actions, -1).at;
  return [...ids]
    .flatMap((id): StruckGame[] => {
      const game = heldGame(database, id)?.game;
      if (!game || !isShownTo(database, person, game.header)) return [];
      const others = otherWays(database, game).map((way) => ({
        record: recordOf(way),
        way: fingerprintOf(way),
      }));
      return isStruck(database, id) ? [{ record: recordOf(game), way: null }, ...others] : others;
    })
    .sort((one, other) => endOf(other) - endOf(one));
}
