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
import { sql, type Row } from '../statements.ts';
import { addCounts, countsFrom, countsText, type Counts } from './counts.ts';
import { countGame, type CountedResults } from './game-counts.ts';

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

type Sums = Total<Row, Readonly<Record<string, number>>>;
type PeriodKey = Readonly<{ rules: string; span: string; first_day: Day; category: string }>;

function addSums(database: Database, table: string, totals: readonly Sums[], sign: Sign): void {
  const [first] = totals;
  if (!first) return;
  const [keys, sums] = [Object.keys(first.key), Object.keys(first.amounts)];
  const columns = [...keys, ...sums];
  const add = sql(
    database,
    `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})
     ON CONFLICT DO UPDATE SET ${sums.map((sum) => `${sum} = ${sum} + excluded.${sum}`).join()}`,
  );
  const isNothing = [...keys.map((key) => `${key} = ?`), ...sums.map((sum) => `${sum} = 0`)];
  const drop = sql(database, `DELETE FROM ${table} WHERE ${isNothing.join(' AND ')}`);
  for (const { key, amounts } of totals) {
    add.run(...Object.values(key), ...Object.values(amounts).map((amount) => sign * amount));
    if (sign < 0) drop.run(...Object.values(key));
  }
}

const ONE_PERIOD = 'period_counts WHERE rules = ? AND span = ? AND first_day = ? AND category = ?';

function addToPeriod(database: Database, total: Total<PeriodKey, Counts>, sign: Sign): void {
  const key = [total.key.rules, total.key.span, total.key.first_day, total.key.category];
  const held = sql<string>(database, `SELECT counts FROM ${ONE_PERIOD}`)
    .pluck()
    .get(...key);
  const counts = held === undefined ? {} : countsFrom(held);
  addCounts(counts, total.amounts, sign);
  const text = countsText(counts);
  if (text === undefined) sql(database, `DELETE FROM ${ONE_PERIOD}`).run(...key);
  else sql(database, 'REPLACE INTO period_counts VALUES (?, ?, ?, ?, ?)').run(...key, text);
}

const isSomething = ({ amounts }: Sums): boolean => Object.values(amounts).some(Boolean);

export class RunningTotals {
  readonly #rules = new Totals(() => ({ games_played: 0, friends_games: 0, boxes_shut: 0 }));
  readonly #days = new Totals(() => ({
    games: 0,
    rounds: 0,
    points: 0,
    squares: 0,
    graded: 0,
    best: 0,
  }));
  readonly #dayCounts = new Totals<PeriodKey, Counts>(() => ({}));

  add(game: Game, results: CountedResults): void {
    const { header, status } = game;
    const [rules, mode, category] = [rulesKey(header.rules), modeOf(header), categoryOf(header)];
    const inAll = this.#rules.at({ rules });
    if (status === 'finished') inAll[hasOwner(header) ? 'games_played' : 'friends_games']++;

    const onDay = oncePerDay((day) => this.#days.at({ rules, mode, day }));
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
      this.#dayCounts.at({ rules, span: 'day', first_day: day, category });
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

  /** The rows that these games alone would leave, each with its table. */
  *rows(): Generator<[table: (typeof TOTALS_TABLES)[number], row: Row]> {
    for (const { key, amounts } of this.#rules.all.filter(isSomething))
      yield ['rule_totals', { ...key, ...amounts }];
    for (const { key, amounts } of this.#days.all) yield ['day_totals', { ...key, ...amounts }];
    for (const { key, amounts } of this.#periods)
      yield ['period_counts', { ...key, counts: countsText(amounts) ?? null }];
  }

  /** Adds these games to the tables, or takes them away. */
  write(database: Database, sign: Sign): void {
    addSums(database, 'rule_totals', this.#rules.all.filter(isSomething), sign);
    addSums(database, 'day_totals', this.#days.all, sign);
    for (const period of this.#periods) addToPeriod(database, period, sign);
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
