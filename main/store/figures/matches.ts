// The record against each opponent, by mood.
import type { Database } from 'better-sqlite3';
import type { Payload } from '../../../shared/bridge.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { EVERY_MOOD, type Mood } from '../../../shared/opponents/index.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import type { MatchRecord, Rivalry } from '../../../shared/statistics/figures.ts';
import { streakOf } from '../../../shared/statistics/inference.ts';
import { findGame, type GameKey } from '../records.ts';
import { onlyRow, sql } from '../statements.ts';
import type { CountsOf } from '../totals/read-counts.ts';
import type { BoundFilter } from './filter.ts';

type Ending = keyof MatchRecord['matches'];

const ENDING =
  "CASE WHEN status = 'abandoned' THEN 'abandoned' WHEN place = 1 THEN 'won' ELSE 'lost' END";
const ENDED_MATCHES =
  "game_results INDEXED BY matches WHERE mode = 'match' AND rules = :rules AND mood = :mood AND status <> 'open'";

/** The initial of how each match ended, oldest first. One text crosses from SQLite sooner than many rows. */
function matchEndings(database: Database, filter: BoundFilter, mood: Mood): string[] {
  const { initials } = onlyRow<{ initials: string | null }>(
    database,
    `SELECT group_concat(initial, '') AS initials FROM (
       SELECT substr(${ENDING}, 1, 1) AS initial FROM ${ENDED_MATCHES} AND day BETWEEN :since AND :until ORDER BY ended_at
     )`,
    { ...filter, mood },
  );
  return initials?.split('') ?? [];
}

/** Every ended match in a mood, oldest first, and whether the player won it. */
export function matchWins(
  database: Database,
  rules: string,
  mood: Mood,
): { game: GameKey; won: number }[] {
  return sql<{ game: GameKey; won: number }>(
    database,
    `SELECT game, ${ENDING} = 'won' AS won FROM ${ENDED_MATCHES} ORDER BY ended_at`,
  ).all({ rules, mood });
}

/** Names a list of counts that is in the order of `OUTCOMES`. */
export function outcomesIn([won = 0, lost = 0, tied = 0]: readonly number[] = []): Record<
  Outcome,
  number
> {
  return { won, lost, tied };
}

export function matchRecords(
  database: Database,
  filter: BoundFilter,
  countsOf: CountsOf,
): MatchRecord[] {
  if (filter.mode === 'solo' || filter.mode === 'friends') return [];
  return EVERY_MOOD.flatMap((mood) => {
    const endings = matchEndings(database, filter, mood);
    const { won, lost, tied } = outcomesIn(countsOf([mood]).outcome);
    if (endings.length + won + lost + tied === 0) return [];
    const count = (ending: Ending): number => endings.filter((each) => each === ending[0]).length;
    return {
      mood,
      matches: { won: count('won'), lost: count('lost'), abandoned: count('abandoned') },
      rounds: { won, lost, tied },
      streak: streakOf(endings.map((initial) => initial === 'w')),
    };
  });
}

export function rivalry(database: Database, { gameId, rules, mood }: Payload<'rivalry'>): Rivalry {
  const game = findGame(database, gameId) ?? null;
  return onlyRow(
    database,
    `SELECT total(ending = 'won') AS won, total(ending = 'lost') AS lost
     FROM (SELECT ${ENDING} AS ending FROM ${ENDED_MATCHES} AND game IS NOT :game)`,
    { rules: rulesKey(rules), mood, game },
  );
}
