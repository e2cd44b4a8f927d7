// History's list of games.
import type { Database } from 'better-sqlite3';
import { scorecardOf } from '../../../../shared/duels/duel.ts';
import { tieFromKey } from '../../../../shared/cup/ties.ts';
import type { Outcome } from '../../../../shared/formats/format.ts';
import { formatFromKey } from '../../../../shared/formats/index.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import { withCurrentName, type Renames } from '../../../../shared/household/renames.ts';
import type {
  GameFilter,
  GameResult,
  HistoryPage,
  HistoryQuery,
  HistoryRow,
  Trait,
} from '../../../../shared/statistics/history.ts';
import { playerKey, type Player } from '../../../../shared/statistics/players.ts';
import { renames } from '../../records/amendments.ts';
import { readChallenges } from '../../records/challenges.ts';
import { applyRenames, personIn, PLAYER_NAME } from '../../records/friend-names.ts';
import type { GameKey } from '../../records/game-rows.ts';
import { onlyRow, sql } from '../../statements.ts';
import { damaged } from '../../trouble.ts';
import { againstChallenge, HAS_CHALLENGE, hasChallenges } from '../standings/challenge-games.ts';
import { bound, filteredGames, type BoundFilter } from '../filter.ts';
import { IS_OUTRANKED, IS_SPARE_DAILY } from '../daily/game-of-the-day.ts';
import { friendsIn } from '../standings/league.ts';
import { pageOf, reversed, type Order } from './paging.ts';
import { gamesAgainst } from '../standings/rivals.ts';

const LATEST_FIRST: Order = [
  ['ended_at', true],
  ['game', false],
];

function orderOf({ sort, descending }: HistoryQuery): Order {
  if (sort === 'date') return descending ? LATEST_FIRST : reversed(LATEST_FIRST);
  const byAverage: Order = [
    ['hands = 0', false],
    ['1.0 * points / hands', descending],
  ];
  const orders: Record<typeof sort, Order> = {
    mode: [['mode', descending]],
    rounds: [['hands', descending]],
    average: byAverage,
    score: [["status <> 'finished'", false], ...byAverage],
  };
  // Of equal scores, the first to be made holds the record.
  return [...orders[sort], ...(sort === 'score' ? reversed(LATEST_FIRST) : LATEST_FIRST)];
}

/** A column of a friend's seat in the game, which is null if they did not play. */
const ofSeat = (person: 'player' | 'rival', column: string): string =>
  `(SELECT ${column} FROM seat_results WHERE game = game_results.game AND ${personIn('seat_results')} = :${person})`;

/** A daily box goes by Marge's total, but in a list of challenges. */
function ownResult(result: Outcome | 'close', trait: Trait | undefined): string {
  if (trait === 'challenge') return againstChallenge(result);
  const inGame = result === 'close' ? 'was_close' : 'result = :result';
  return `(${inGame} OR (category = 'solo' AND ${againstChallenge(result)}))`;
}

function resultCondition(result: GameResult, { player, rival, trait }: GameFilter): string {
  if (result === 'close') return ownResult(result, trait);
  if (result !== 'won' && result !== 'lost' && result !== 'tied') return 'status = :result';
  if (player === undefined) return ownResult(result, trait);
  const place = ofSeat('player', 'place');
  if (rival !== undefined)
    return `${place} ${{ won: '<', lost: '>', tied: '=' }[result]} ${ofSeat('rival', 'place')}`;
  // As in the league, a shared first place is a win for each.
  const firsts = '(SELECT total(place = 1) FROM seat_results WHERE game = game_results.game)';
  return { won: `${place} = 1`, lost: `${place} > 1`, tied: `${place} = 1 AND ${firsts} > 1` }[
    result
  ];
}

export const TRAIT_CONDITIONS: Readonly<Record<Trait, string>> = {
  'sets-bests': "mode = 'solo' AND sets_bests",
  'random-dice': "dice = 'random'",
  challenge: HAS_CHALLENGE,
  'counted-daily': `category = 'daily' AND status = 'finished' AND NOT ${IS_OUTRANKED}`,
};

function gamesIn(filter: BoundFilter, only: GameFilter): string {
  const { category, result, hasShutBox, player, rival, challenger, trait } = only;
  const conditions = [
    category && 'category = :category',
    player && `${ofSeat('player', 'seat')} IS NOT NULL`,
    rival && `${ofSeat('rival', 'seat')} IS NOT NULL`,
    challenger
      ? 'game IN (SELECT value FROM json_each(:againstChallenger))'
      : result && resultCondition(result, only),
    hasShutBox && `${player ? ofSeat('player', 'boxes_shut') : 'shut_hands'} > 0`,
    trait && TRAIT_CONDITIONS[trait],
  ];
  return [filteredGames(filter), ...conditions.filter(Boolean)].join(' AND ');
}

type StoredRow = Omit<
  HistoryRow,
  'format' | 'helped' | 'isSpareDaily' | 'players' | 'winners' | 'challenges'
> & {
  readonly mode: string;
  readonly format: string;
  readonly helped: number;
  readonly isSpareDaily: number;
};

function historyRow(database: Database, key: GameKey, given: Renames): HistoryRow {
  const { mode, ...row } = onlyRow<StoredRow>(
    database,
    `SELECT id, games.mode, category, format, status, games.dice, helped, hands AS rounds, points, shut_hands AS boxesShut,
            wins, losses, place, par, ended_at AS at, ended_offset AS "offset",
            ${IS_SPARE_DAILY} AS isSpareDaily
     FROM games JOIN game_results USING (game) WHERE game = ?`,
    key,
  );
  const format = formatFromKey(row.format);
  if (!format) throw damaged(`Game ${key} has no format`);
  const friends = sql<{ name: Player; place: number | null }>(
    database,
    `SELECT ${PLAYER_NAME} AS name, place FROM seat_results JOIN seats USING (game, seat)
     WHERE game = ? AND player = 'friend' ORDER BY seat`,
  ).all(key);
  const tie = tieFromKey(mode);
  return {
    ...row,
    ...(tie && { tie }),
    format,
    helped: row.helped === 1,
    isSpareDaily: row.isSpareDaily === 1,
    challenges: readChallenges(database, row.id).map((card) =>
      withCurrentName(scorecardOf(card), given),
    ),
    players: friends.map(({ name }) => name),
    winners: friends.filter(({ place }) => place === 1).map(({ name }) => name),
  };
}

export function history(database: Database, person: PersonId, query: HistoryQuery): HistoryPage {
  const { only } = query;
  const filter = bound(person, query.filter);
  return database.transaction(() => {
    const { challenger, result } = only;
    const values = {
      ...filter,
      ...only,
      player: playerKey(only.player ?? ''),
      rival: playerKey(only.rival ?? ''),
      againstChallenger: JSON.stringify(
        challenger ? gamesAgainst(database, filter, challenger, result) : [],
      ),
    };
    const list = { key: 'game', from: gamesIn(filter, only), values, order: orderOf(query) };
    applyRenames(database, filter.owner);
    const { total, skipped, keys } = pageOf<{ game: GameKey }>(database, list, query);
    const given = renames(database);
    const rows = keys.map(({ game }) => historyRow(database, game, given));
    return {
      games: total,
      skipped,
      rows,
      friends: friendsIn(database, filter),
      hasChallenges: hasChallenges(database, filter),
    };
  })();
}
