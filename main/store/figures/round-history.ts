// History's list of rounds.
import type { Database } from 'better-sqlite3';
import {
  MODE_CATEGORIES,
  type RoundEnding,
  type RoundRow,
  type RoundsPage,
  type RoundsQuery,
} from '../../../shared/statistics/history.ts';
import { playerKey } from '../../../shared/statistics/players.ts';
import type { GameKey } from '../game-rows.ts';
import { listOf, onlyRow } from '../statements.ts';
import { bound } from './filter.ts';
import { friendsIn } from './league.ts';
import { pageOf, reversed, type Order } from './paging.ts';

interface HandKey {
  readonly game: GameKey;
  readonly hand: number;
}

const LATEST_FIRST: Order = ['day', 'ended_at', 'game', 'hand'].map((column) => [column, true]);
const LOWEST_FIRST: Order = [['score', false], ...LATEST_FIRST];

function orderOf({ sort, descending }: RoundsQuery): Order {
  if (sort === 'score') return descending ? reversed(LOWEST_FIRST) : LOWEST_FIRST;
  return descending ? LATEST_FIRST : reversed(LATEST_FIRST);
}

const ENDINGS: Readonly<Record<RoundEnding['kind'], string>> = {
  score: 'score = :ending',
  standing: 'open & (1 << (:ending - 1))',
  stuck: 'stuck_on = :ending',
  outcome: 'outcome = :ending',
};

function roundsIn({ filter, sort, only: { category, ending, player } }: RoundsQuery): string {
  const isByScore = sort === 'score' || ending?.kind === 'score';
  const own = `hand_results ${isByScore ? 'INDEXED BY rounds_by_score' : ''} WHERE player = 'owner'`;
  const conditions = [
    filter.mode === 'friends' ? "hand_results WHERE player = 'friend'" : own,
    'rules = :rules AND day BETWEEN :since AND :until',
    `category IN ${listOf(MODE_CATEGORIES[filter.mode])}`,
    category && 'category = :category',
    ending && ENDINGS[ending.kind],
    player &&
      ':player = (SELECT person FROM seat_results WHERE game = hand_results.game AND seat = hand_results.seat)',
  ];
  return conditions.filter(Boolean).join(' AND ');
}

function roundRow(database: Database, { game, hand }: HandKey): RoundRow {
  return onlyRow(
    database,
    `SELECT id, category, dice, round, seat, coalesce(name, person) AS player, open, score,
            stuck_on AS stuckOn, outcome, ended_at AS at, ended_offset AS "offset"
     FROM hand_results AS hands JOIN games USING (game) JOIN seats USING (game, seat)
     JOIN seat_results USING (game, seat)
     WHERE game = ? AND hand = ?`,
    game,
    hand,
  );
}

export function roundHistory(database: Database, query: RoundsQuery): RoundsPage {
  const { only } = query;
  const filter = bound(query.filter);
  const values = {
    ...filter,
    category: only.category,
    ending: only.ending?.value,
    player: playerKey(only.player ?? ''),
  };
  const list = { key: 'game, hand', from: roundsIn(query), values, order: orderOf(query) };
  return database.transaction(() => {
    const { total, skipped, keys } = pageOf<HandKey>(database, list, query);
    const rows = keys.map((key) => roundRow(database, key));
    return { rounds: total, skipped, rows, friends: friendsIn(database, filter) };
  })();
}
