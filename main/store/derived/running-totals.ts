// Adds games up in memory, so that a total is written once however many games touch it. A row that
// comes to nothing is not kept, so the tables are always just as a rebuild would leave them.
import type { Database } from 'better-sqlite3';
import type { Day } from '../../../shared/calendar.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { hasOwner, modeOf } from '../../../shared/rules/record.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import { categoryOf } from '../../../shared/statistics/history.ts';
import { monthStart } from '../../../shared/statistics/months.ts';
import { pointsOf } from '../../../shared/statistics/scores.ts';
import type { Owner } from '../records/people.ts';
import type { Row } from '../statements.ts';
import { addRows, takeRows } from './checksums.ts';
import { addCounts, countsFrom, countsText, type Counts } from './counts.ts';
import { countGame } from './game-counts.ts';
import type { Results } from './result-rows.ts';

export const TOTALS_TABLES = ['rule_totals', 'day_totals', 'period_counts'] as const;

type Sign = 1 | -1;

interface Total<Key, Amounts> {
  readonly key: Key;
  readonly amounts: Amounts;
}

/** The rows of one table. Each begins at `nothing`. */
class Totals<Key extends Row, Amounts> {
  readonly #totals = new Map<string, Total<Key, Amounts>>();
  readonly #nothing: () => Amounts;

  constructor(nothing: () => Amounts) {
    this.#nothing = nothing;
  }

  at(key: Key): Amounts {
    const name = Object.values(key).join();
    let total = this.#totals.get(name);
    if (!total) this.#totals.set(name, (total = { key, amounts: this.#nothing() }));
    return total.amounts;
  }

  get all(): Total<Key, Amounts>[] {
    return [...this.#totals.values()];
  }
}

type PeriodKey = Readonly<{
  owner: Owner;
  rules: string;
  span: string;
  first_day: Day;
  category: string;
}>;

function addSums(
  database: Database,
  table: string,
  totals: readonly Total<Row, Readonly<Record<string, number>>>[],
  sign: Sign,
): void {
  const rows: Row[] = [];
  for (const { key, amounts } of totals) {
    const [held] = takeRows(database, table, key);
    const sums = { ...amounts };
    for (const [name, amount] of Object.entries(amounts))
      sums[name] = Number(held?.[name] ?? 0) + sign * amount;
    if (Object.values(sums).some((sum) => sum !== 0)) rows.push({ ...key, ...sums });
  }
  addRows(database, table, rows);
}

function addPeriods(
  database: Database,
  totals: readonly Total<PeriodKey, Counts>[],
  sign: Sign,
): void {
  const rows: Row[] = [];
  for (const { key, amounts } of totals) {
    const [held] = takeRows(database, 'period_counts', key);
    const counts = held ? countsFrom(String(held['counts'])) : {};
    addCounts(counts, amounts, sign);
    const text = countsText(counts);
    if (text !== undefined) rows.push({ ...key, counts: text });
  }
  addRows(database, 'period_counts', rows);
}

export class RunningTotals {
  readonly #rules = new Totals(() => ({ games_played: 0, boxes_shut: 0 }));
  readonly #days = new Totals(() => ({
    games: 0,
    rounds: 0,
    points: 0,
    squares: 0,
    graded: 0,
    best: 0,
  }));
  readonly #dayCounts = new Totals<PeriodKey, Counts>(() => ({}));

  add(game: Game, results: Results, owner: Owner): void {
    const { header, status } = game;
    const [rules, mode, category] = [rulesKey(header.rules), modeOf(header), categoryOf(header)];
    const inAll = this.#rules.at({ owner, rules });
    if (status === 'finished') inAll.games_played++;

    const onDay = oncePerDay((day) => this.#days.at({ owner, rules, mode, day }));
    for (const { day } of results.game_results) onDay(day).games++;
    for (const { player, day, score, graded, best } of results.hand_results) {
      if (player === 'opponent') continue;
      if (player === 'owner' && score === 0) inAll.boxes_shut++;
      const [sums, points] = [onDay(day), pointsOf(header.rules, score)];
      sums.rounds++;
      sums.points += points;
      sums.squares += points ** 2;
      sums.graded += graded;
      sums.best += best;
    }

    const countsOn = (day: Day): Counts =>
      this.#dayCounts.at({ owner, rules, span: 'day', first_day: day, category });
    if (hasOwner(header)) countGame(game, results, oncePerDay(countsOn));
  }

  get #periods(): Total<PeriodKey, Counts>[] {
    const days = this.#dayCounts.all;
    const months = new Totals<PeriodKey, Counts>(() => ({}));
    for (const { key, amounts } of days)
      addCounts(
        months.at({ ...key, span: 'month', first_day: monthStart(key.first_day) }),
        amounts,
      );
    return [...days, ...months.all];
  }

  /** Adds these games to the tables, or takes them away. */
  write(database: Database, sign: Sign): void {
    addSums(database, 'rule_totals', this.#rules.all, sign);
    addSums(database, 'day_totals', this.#days.all, sign);
    addPeriods(database, this.#periods, sign);
  }
}

/** Nearly all of a game's rows are of one day, which need be looked up only once. */
function oncePerDay<Amounts>(find: (day: Day) => Amounts): (day: Day) => Amounts {
  const found = new Map<Day, Amounts>();
  return (day) => {
    let amounts = found.get(day);
    if (!amounts) found.set(day, (amounts = find(day)));
    return amounts;
  };
}
