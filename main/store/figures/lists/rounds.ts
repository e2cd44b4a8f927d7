// History's list of rounds.
import type { Database } from 'better-sqlite3';
import type { Opponent } from '../../../../shared/opponents/opponent.ts';
import type { PersonId } from '../../../../shared/household/people.ts';
import type {
  RoundEnding,
  RoundRow,
  RoundSet,
  RoundsPage,
  RoundsQuery,
} from '../../../../shared/statistics/history.ts';
import { opponentPlayer, playerKey } from '../../../../shared/statistics/players.ts';
import { applyRenames, personIn, PLAYER_NAME } from '../../records/friend-names.ts';
import type { GameKey } from '../../records/game-rows.ts';
import { onlyRow } from '../../statements.ts';
import { bound, filteredRounds, type BoundFilter } from '../filter.ts';
import { friendsIn } from '../standings/league.ts';
import { pageOf, reversed, type Order } from './paging.ts';
import { forRecords, IN_GAP, IN_RECORDS, longestWait, ROUND_ORDER } from '../record-rounds.ts';

interface HandKey {
  readonly game: GameKey;
  readonly hand: number;
}

const LATEST_FIRST: Order = ROUND_ORDER.map((column) => [column, true]);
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

function setCondition(among: RoundSet): string {
  if (among === 'opponents') return "player = 'opponent'";
  if (among === 'records') return IN_RECORDS;
  if (among === 'longest-wait') return IN_GAP;
  return `(game, hand) IN (SELECT game, hand FROM mistakes
    WHERE owner = :owner AND rules = :rules AND mode IN ('solo', 'match') AND habit = :among AND day BETWEEN :since AND :until)`;
}

/** What its condition binds. */
function setValues(database: Database, filter: BoundFilter, among: RoundSet | undefined): object {
  if (among !== 'records' && among !== 'longest-wait') return {};
  const inRecords = forRecords(database, filter);
  if (among === 'records') return inRecords;
  return { ...inRecords, after: null, before: null, ...longestWait(database, inRecords) };
}

function roundsIn(filter: BoundFilter, { sort, only }: RoundsQuery): string {
  const { category, ending, player, among } = only;
  const order = sort === 'score' || ending?.kind === 'score' ? 'by-score' : 'by-day';
  const conditions = [
    filteredRounds(filter, among === 'opponents' ? among : order),
    among && setCondition(among),
    category && 'category = :category',
    ending && ENDINGS[ending.kind],
    player &&
      `:player = (SELECT ${personIn('seat_results')} FROM seat_results
                  WHERE game = hand_results.game AND seat = hand_results.seat)`,
  ];
  return conditions.filter(Boolean).join(' AND ');
}

function roundRow(database: Database, { game, hand }: HandKey): RoundRow {
  const { opponent, ...row } = onlyRow<RoundRow & { opponent: Opponent['id'] | null }>(
    database,
    `SELECT id, category, dice, round, seat, ${PLAYER_NAME} AS player, open, score,
            stuck_on AS stuckOn, outcome, ended_at AS at, ended_offset AS "offset",
            iif(hands.player = 'opponent', kind, NULL) AS opponent
     FROM hand_results AS hands JOIN games USING (game) JOIN seats USING (game, seat)
     JOIN seat_results USING (game, seat)
     WHERE game = ? AND hand = ?`,
    game,
    hand,
  );
  return opponent === null ? row : { ...row, player: opponentPlayer({ id: opponent }) };
}

export function roundHistory(database: Database, person: PersonId, query: RoundsQuery): RoundsPage {
  const { only } = query;
  const filter = bound(person, query.filter);
  const values = {
    ...filter,
    category: only.category,
    among: only.among,
    ending: only.ending?.value,
    player: playerKey(only.player ?? ''),
  };
  return database.transaction(() => {
    applyRenames(database, filter.owner);
    const list = {
      key: 'game, hand',
      from: roundsIn(filter, query),
      values: { ...values, ...setValues(database, filter, only.among) },
      order: orderOf(query),
    };
    const { total, skipped, keys } = pageOf<HandKey>(database, list, query);
    const rows = keys.map((key) => roundRow(database, key));
    return { rounds: total, skipped, rows, friends: friendsIn(database, filter) };
  })();
}
