// The rows that statistics are read from. All of them follow from the records.
import type { Database } from 'better-sqlite3';
import { dayOf, type Day } from '../../../shared/calendar.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import { dayOfCode } from '../../../shared/rules/box-code.ts';
import { standingOf, wasHelped, type Game } from '../../../shared/rules/game.ts';
import { isOver, type FinishedHand } from '../../../shared/rules/hand.ts';
import {
  codeOf,
  hasOwner,
  isDailyBox,
  modeOf,
  moodOf,
  OPPONENT_SEAT,
  OWNER_SEAT,
} from '../../../shared/rules/record.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import { categoryOf } from '../../../shared/statistics/history.ts';
import { pointsOf } from '../../../shared/statistics/scores.ts';
import {
  accuracyOf,
  analyseHand,
  decisionsIn,
  type HandAnalysis,
} from '../../../shared/strategy/analysis.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { habitOf, severityOf, type Habit } from '../../../shared/strategy/grades.ts';
import { parOf } from '../../../shared/strategy/play-out.ts';
import { puzzleKey } from '../../../shared/strategy/puzzles.ts';
import { isStruck } from '../amendments.ts';
import { clearFeats, insertFeats } from './feats.ts';
import { insertFormResult } from './form-results.ts';
import { habitBit, howItWent, personOf, roleOf, stuckOn } from './game-facts.ts';
import { everyGame, gameFrom, storedGame, type GameKey } from '../game-rows.ts';
import { insert, sql } from '../statements.ts';
import { addToTotals, TOTALS_TABLES } from './running-totals.ts';
import { unlessDamaged } from '../trouble.ts';
import { unwatched } from '../watcher.ts';

const GAME_TABLES = [
  'form_results',
  'mistakes',
  'hand_results',
  'seat_results',
  'game_results',
] as const;
export const DERIVED_TABLES = [...GAME_TABLES, ...TOTALS_TABLES, 'feats'] as const;

function finalPlace(game: Game, seat: number): number | null {
  return game.status === 'finished' ? standingOf(game, seat).place : null;
}

/** It reads the game's mistakes, so it comes after them. */
function insertGameResult(database: Database, key: GameKey, game: Game): void {
  const { header, actions, hands, status } = game;
  const last = itemAt(actions, -1);
  const counted = hands.filter(isOver).filter((hand) => roleOf(header, hand) !== 'opponent');
  const helped = wasHelped(game);
  const roundsWon = (seat: number): number =>
    hasOwner(header) && refereeOf(header).measure === 'wins' ? standingOf(game, seat).tally : 0;
  const par = (isDailyBox(header) ? parOf(game) : null) ?? null;
  const { result, wasClose, comeback } = howItWent(game, par);
  const habits = sql<Habit>(database, 'SELECT habit FROM mistakes WHERE game = ?').pluck().all(key);
  insert(database, 'game_results', {
    game: key,
    rules: rulesKey(header.rules),
    mode: modeOf(header),
    mood: moodOf(header) ?? null,
    dice: header.dice.kind,
    status,
    helped: Number(helped),
    sets_bests: Number(status === 'finished' && header.dice.kind === 'random' && !helped),
    started_at: itemAt(actions, 0).at,
    ended_at: last.at,
    ended_offset: last.offset,
    day: dayOf(last),
    code_day: dayOfCode(codeOf(header)),
    hands: counted.length,
    points: sumOf(counted, ({ score }) => pointsOf(header.rules, score)),
    wins: roundsWon(OWNER_SEAT),
    losses: roundsWon(OPPONENT_SEAT),
    place: hasOwner(header) ? finalPlace(game, OWNER_SEAT) : null,
    par,
    category: categoryOf(header),
    result,
    was_close: Number(wasClose),
    comeback,
    shut_hands: counted.filter((hand) => hand.score === 0).length,
    shut_pattern: counted.map((hand) => (hand.score === 0 ? 'x' : '.')).join(''),
    habit_bits: sumOf([...new Set(habits)], habitBit),
  });
}

function insertSeatResult(database: Database, key: GameKey, game: Game, seat: number): void {
  const { header, hands } = game;
  const own = hands.filter((hand) => hand.seat === seat);
  const scores = own.filter(isOver).map(({ score }) => score);
  insert(database, 'seat_results', {
    game: key,
    seat,
    player: roleOf(header, { seat }),
    person: personOf(header, { seat }),
    place: finalPlace(game, seat),
    hands: scores.length,
    points: sumOf(scores, (score) => pointsOf(header.rules, score)),
    boxes_shut: scores.filter((score) => score === 0).length,
  });
}

interface HandKey {
  readonly rules: string;
  readonly mode: string;
  readonly day: Day;
  readonly game: GameKey;
  readonly hand: number;
}

function insertMistakes(database: Database, handKey: HandKey, { turns, goal }: HandAnalysis): void {
  turns.flatMap(decisionsIn).forEach(({ position, made: { choice, cost } }, index) => {
    if (cost === 0) return;
    insert(database, 'mistakes', {
      ...handKey,
      decision: index + 1,
      habit: habitOf(position, choice),
      puzzle: puzzleKey(position),
      choice: choice.kind === 'dice' ? choice.count : choice.tiles,
      cost,
      severity: severityOf(cost, unitOf(goal)),
    });
  });
}

function insertHandResult(
  database: Database,
  key: GameKey,
  game: Game,
  hand: FinishedHand,
  number: number,
): HandAnalysis {
  const { header, hands } = game;
  const player = roleOf(header, hand);
  const analysis = analyseHand(game, hand);
  const handKey = {
    rules: rulesKey(header.rules),
    mode: modeOf(header),
    day: dayOf(hand.ended),
    game: key,
    hand: number,
  };
  insert(database, 'hand_results', {
    ...handKey,
    player,
    round: hand.round,
    seat: hand.seat,
    open: hand.open,
    score: hand.score,
    outcome: refereeOf(header).outcomeOf(hands, hand.round, hand.seat) ?? null,
    turns: hand.turns.length,
    unit: unitOf(analysis.goal),
    luck: analysis.luck,
    cost: analysis.cost,
    ...accuracyOf(analysis.turns),
    ended_at: hand.ended.at,
    ended_offset: hand.ended.offset,
    category: categoryOf(header),
    stuck_on: stuckOn(hand),
  });
  if (player === 'owner') insertMistakes(database, handKey, analysis);
  return analysis;
}

export function insertResults(database: Database, key: GameKey, game: Game): void {
  const { header, hands } = game;
  header.seats.forEach((_, index) => insertSeatResult(database, key, game, index + 1));
  const analyses = hands.flatMap((hand, index) =>
    isOver(hand) ? insertHandResult(database, key, game, hand, index + 1) : [],
  );
  insertGameResult(database, key, game);
  insertFeats(database, key, game, analyses);
  insertFormResult(database, key, game, analyses);
  addToTotals(database, key, game, 1);
}

/** Undoes `insertResults` for the same game. */
export function clearResults(database: Database, key: GameKey, game: Game): void {
  addToTotals(database, key, game, -1);
  for (const table of GAME_TABLES) sql(database, `DELETE FROM ${table} WHERE game = ?`).run(key);
  clearFeats(database, key, game);
}

/** @returns the games that could not be read, and so have no results */
export function rebuildResults(database: Database, watch = unwatched): GameKey[] {
  for (const table of DERIVED_TABLES) database.exec(`DELETE FROM ${table}`);
  return everyGame(database).filter((key, index, keys) => {
    watch('rebuilding', index / keys.length);
    const game = unlessDamaged(() => gameFrom(storedGame(database, key)));
    if (game && !isStruck(database, game.header.id)) insertResults(database, key, game);
    return !game;
  });
}
