// The record against each opponent, by mood.
import type { Database } from 'better-sqlite3';
import type { Payload } from '../../../../shared/bridge.ts';
import type { Outcome } from '../../../../shared/formats/format.ts';
import { EVERY_MOOD, type Mood } from '../../../../shared/opponents/index.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import { rulesKey } from '../../../../shared/rules/rules.ts';
import type { MatchRecord, Rivalry } from '../../../../shared/statistics/figures.ts';
import { streakOf } from '../../../../shared/statistics/inference.ts';
import { findGame, type GameKey } from '../../records/game-rows.ts';
import { sql } from '../../statements.ts';
import type { CountsOf } from '../../derived/read-counts.ts';
import { OPEN_ENDS, type BoundDates, type BoundFilter } from '../filter.ts';

interface EndedMatch {
  readonly game: GameKey;
  readonly ending: keyof MatchRecord['matches'];
}

/** Against one mood, oldest first. */
export function endedMatches(
  database: Database,
  owner: PersonId,
  rules: string,
  mood: Mood,
  dates: BoundDates = OPEN_ENDS,
): EndedMatch[] {
  return sql<EndedMatch>(
    database,
    `SELECT game, CASE WHEN status = 'abandoned' THEN 'abandoned' WHEN place = 1 THEN 'won' ELSE 'lost' END AS ending
     FROM game_results INDEXED BY matches
     WHERE mode = 'match' AND owner = :owner AND rules = :rules AND mood = :mood AND status <> 'open' AND day BETWEEN :since AND :until
     ORDER BY ended_at`,
  ).all({ ...dates, owner, rules, mood });
}

function countEndings(matches: readonly EndedMatch[]): MatchRecord['matches'] {
  const counts = { won: 0, lost: 0, abandoned: 0 };
  for (const { ending } of matches) counts[ending]++;
  return counts;
}

/** Names a list of counts that is in the order of `OUTCOMES`. */
function outcomesIn([won = 0, lost = 0, tied = 0]: readonly number[] = []): Record<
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
    const matches = endedMatches(database, filter.owner, filter.rules, mood, filter);
    const rounds = outcomesIn(countsOf([mood]).outcome);
    if (matches.length + rounds.won + rounds.lost + rounds.tied === 0) return [];
    const streak = streakOf(matches.map(({ ending }) => ending === 'won'));
    return { mood, matches: countEndings(matches), rounds, streak };
  });
}

export function rivalry(
  database: Database,
  person: PersonId,
  { gameId, rules, mood }: Payload<'rivalry'>,
): Rivalry {
  const inHand = findGame(database, gameId);
  const others = endedMatches(database, person, rulesKey(rules), mood).filter(
    ({ game }) => game !== inHand,
  );
  const { won, lost } = countEndings(others);
  return { won, lost };
}
