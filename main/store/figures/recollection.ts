// What Marge knows of the player. Her record against them reads every match.
import type { Database } from 'better-sqlite3';
import type { Moment } from '../../../shared/calendar.ts';
import { sumOf } from '../../../shared/lists.ts';
import type { Mood } from '../../../shared/opponents/index.ts';
import { MARGES_MOODS } from '../../../shared/opponents/marge.ts';
import { FIRST_PERSON, HOUSEHOLD, type PersonId } from '../../../shared/household/people.ts';
import type { Recollection, RecollectionQuery, WonAndLost } from '../../../shared/recollection.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import { brokenHabits, GAMES_WEIGHED } from '../../../shared/strategy/broken-habits.ts';
import type { Habit } from '../../../shared/strategy/grades.ts';
import { findGame, type GameKey } from '../records/game-rows.ts';
import type { Owner } from '../records/people.ts';
import { listOf, onlyRow, sql } from '../statements.ts';

interface InHand {
  readonly owner: Owner;
  readonly game: GameKey | null;
  readonly rules: string;
  readonly mood: Mood | null;
}

const IS_OTHER = 'owner = :owner AND game IS NOT :game';
const OTHER_GAMES = `game_results WHERE ${IS_OTHER}`;
const OTHER_MATCHES = `${OTHER_GAMES} AND mode = 'match' AND mood IN ${listOf(MARGES_MOODS)}`;

/** A game ends with its last action, which may be an abandonment weeks after its last move. */
function lastMove(database: Database, inHand: InHand): Recollection['lastMove'] {
  const games = sql<Moment & { endedAt: number }>(
    database,
    `SELECT ended_at AS endedAt, at, utc_offset AS offset
     FROM game_results AS result CROSS JOIN actions USING (game)
     WHERE owner = :owner AND game IS NOT :game AND number = (
       SELECT number FROM actions WHERE game = result.game AND kind IN ('roll', 'shut')
       ORDER BY at DESC LIMIT 1)
     ORDER BY ended_at DESC`,
  );
  let latest: Recollection['lastMove'] = null;
  for (const owner of [inHand.owner, HOUSEHOLD]) {
    // Friends may have played for years before somebody was added, who is still a new face.
    if (owner === HOUSEHOLD && !latest && inHand.owner !== FIRST_PERSON) break;
    for (const { endedAt, at, offset } of games.iterate({ ...inHand, owner })) {
      if (latest && endedAt <= latest.at) break;
      if (!latest || at > latest.at) latest = { at, offset, wasOwners: owner !== HOUSEHOLD };
    }
  }
  return latest;
}

function records(
  database: Database,
  inHand: InHand,
): Pick<Recollection, 'hasPlayedHer' | 'record' | 'recordHere' | 'winsOverSharp'> {
  const rows = sql<WonAndLost & Pick<InHand, 'rules' | 'mood'>>(
    database,
    `SELECT rules, mood, total(place = 1) AS won, total(place > 1) AS lost
     FROM ${OTHER_MATCHES} GROUP BY rules, mood`,
  ).all(inHand);
  const over = (some: typeof rows): WonAndLost => ({
    won: sumOf(some, ({ won }) => won),
    lost: sumOf(some, ({ lost }) => lost),
  });
  return {
    hasPlayedHer: rows.length > 0,
    record: over(rows),
    recordHere: over(rows.filter((row) => row.rules === inHand.rules && row.mood === inHand.mood)),
    winsOverSharp: over(rows.filter(({ mood }) => mood === 'sharp')).won,
  };
}

/** An abandoned match has no place, and ends either side's run. */
function runOf(latestFirst: Iterable<number | null>): number {
  let run = 0;
  for (const place of latestFirst) {
    const step = place === 1 ? 1 : -1;
    if (place === null || run * step < 0) break;
    run += step;
  }
  return run;
}

function runs(database: Database, inHand: InHand): Pick<Recollection, 'run' | 'streak'> {
  const run = (index: string, among: string): number =>
    runOf(
      sql<number | null>(
        database,
        `SELECT place FROM game_results INDEXED BY ${index}
         WHERE ${IS_OTHER} AND mode = 'match' AND status <> 'open' ${among}`,
      )
        .pluck()
        .iterate(inHand),
    );
  const here = run('matches', 'AND rules = :rules AND mood = :mood ORDER BY ended_at DESC');
  const overall = run(
    'match_days',
    `AND mood IN ${listOf(MARGES_MOODS)} ORDER BY day DESC, ended_at DESC`,
  );
  return { run: overall, streak: here === overall ? here : 0 };
}

function totals(
  database: Database,
  inHand: InHand,
): Pick<Recollection, 'gamesPlayed' | 'boxesShut'> {
  const ownSeat = `seat_results WHERE game = :game AND seat = ${OWNER_SEAT} AND player = 'owner'`;
  return onlyRow(
    database,
    `SELECT total(games_played) - (SELECT count(place) FROM ${ownSeat}) AS gamesPlayed,
            total(boxes_shut) - (SELECT total(boxes_shut) FROM ${ownSeat}) AS boxesShut
     FROM rule_totals WHERE owner = :owner`,
    inHand,
  );
}

function habitsBroken(database: Database, inHand: InHand): Habit[] {
  const games = sql<{ habits: string | null; isEvidence: number }>(
    database,
    `SELECT (SELECT group_concat(DISTINCT habit) FROM mistakes WHERE game = game_results.game) AS habits,
            status = 'finished' AND NOT helped AND dice <> 'given' AND rules = :rules AND mode = :mode
              AS isEvidence
     FROM ${OTHER_GAMES} ORDER BY ended_at DESC LIMIT ${GAMES_WEIGHED}`,
  ).all({ ...inHand, mode: inHand.mood ? 'match' : 'solo' });
  return brokenHabits(
    games.map(({ habits, isEvidence }) => ({
      habits: (habits?.split(',') ?? []) as Habit[],
      isEvidence: isEvidence === 1,
    })),
  );
}

export function recollection(
  database: Database,
  person: PersonId,
  { gameId, rules, mood }: RecollectionQuery,
): Recollection {
  const inHand = {
    owner: person,
    game: findGame(database, gameId) ?? null,
    rules: rulesKey(rules),
    mood,
  };
  return {
    lastMove: lastMove(database, inHand),
    ...records(database, inHand),
    ...runs(database, inHand),
    ...totals(database, inHand),
    brokenHabits: habitsBroken(database, inHand),
  };
}
