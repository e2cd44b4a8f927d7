// The rows that one game gives. They follow from its record, and whose it is.
import { dayOf, type Day } from '../../../shared/calendar.ts';
import { duelOf } from '../../../shared/duels/duel.ts';
import { evidenceIn } from '../../../shared/form/evidence.ts';
import type { Outcome, Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import { featsOf } from '../../../shared/mats/feats.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { dayOfCode } from '../../../shared/rules/box-code.ts';
import { isSettled, standingsOf, wasHelped, type Game } from '../../../shared/rules/game.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import {
  codeOf,
  hasOwner,
  lastPlayed,
  modeOf,
  moodOf,
  OPPONENT_SEAT,
  OWNER_SEAT,
  type Seat,
} from '../../../shared/rules/record.ts';
import { rulesKey } from '../../../shared/rules/rules.ts';
import { scoresOf } from '../../../shared/rules/scores.ts';
import { categoryOf } from '../../../shared/statistics/history.ts';
import { pointsOf } from '../../../shared/statistics/scores.ts';
import { accuracyOf, analyseHand, type HandAnalysis } from '../../../shared/strategy/analysis.ts';
import { habitOf, severityOf, type Habit } from '../../../shared/strategy/grades.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import type { GameKey } from '../records/game-rows.ts';
import type { Owner } from '../records/people.ts';
import type { Row } from '../statements.ts';
import { howItWent, leagueKeyOf, roleOf, stuckOn } from './game-facts.ts';
import { sumRows } from './sum-rows.ts';

/** The cells that say where a row belongs. */
interface Whose {
  readonly game: GameKey;
  readonly owner: Owner;
}

// These name only the columns that the running totals are counted from.

interface GameRow extends Row {
  readonly day: Day;
}

export interface HandRow extends Row {
  readonly day: Day;
  /** Counted from 1. */
  readonly hand: number;
  readonly player: Seat['kind'];
  readonly score: number;
  readonly stuck_on: number | null;
  readonly outcome: Outcome | null;
  readonly luck: number;
  readonly cost: number;
  readonly graded: number;
  readonly best: number;
}

interface MistakeRow extends Row {
  readonly day: Day;
  readonly habit: Habit;
  readonly cost: number;
}

/** By table. */
export interface Results {
  readonly game_results: readonly GameRow[];
  readonly seat_results: readonly Row[];
  readonly hand_results: readonly HandRow[];
  readonly mistakes: readonly MistakeRow[];
  readonly feats: readonly Row[];
  readonly form_results: readonly Row[];
  readonly sum_results: readonly Row[];
}

export const RESULT_TABLES = [
  'game_results',
  'seat_results',
  'hand_results',
  'mistakes',
  'feats',
  'form_results',
  'sum_results',
] as const satisfies readonly (keyof Results)[];

function finalPlace({ status }: Game, { place }: Standing): number | null {
  return status === 'finished' ? place : null;
}

function gameRow(whose: Whose, game: Game, standings: readonly Standing[]): GameRow {
  const { header, actions, hands, status } = game;
  const last = lastPlayed(game);
  const counted = hands.filter(isOver).filter((hand) => roleOf(header, hand) !== 'opponent');
  const helped = wasHelped(game);
  const roundsWon = (seat: number): number =>
    hasOwner(header) && refereeOf(header).measure === 'wins'
      ? itemAt(standings, seat - 1).tally
      : 0;
  const par = (status === 'finished' ? duelOf(header, [])?.rivals[0]?.total : null) ?? null;
  const { result, wasClose, comeback } = howItWent(game, standings, par);
  return {
    game: whose.game,
    owner: whose.owner,
    rules: rulesKey(header.rules),
    mode: modeOf(header),
    mood: moodOf(header) ?? null,
    dice: header.dice.kind,
    status,
    to_resume: Number(!isSettled(game)),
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
    place: hasOwner(header) ? finalPlace(game, itemAt(standings, OWNER_SEAT - 1)) : null,
    par,
    category: categoryOf(header),
    result,
    was_close: Number(wasClose),
    comeback,
    shut_hands: counted.filter((hand) => hand.score === 0).length,
  };
}

function seatRow(whose: Whose, game: Game, standing: Standing): Row {
  const { seat } = standing;
  const { header, hands } = game;
  const scores = scoresOf(hands, seat);
  return {
    game: whose.game,
    seat,
    player: roleOf(header, { seat }),
    person: leagueKeyOf(header, { seat }),
    place: finalPlace(game, standing),
    hands: scores.length,
    points: sumOf(scores, (score) => pointsOf(header.rules, score)),
    boxes_shut: scores.filter((score) => score === 0).length,
  };
}

/** The finished hands, and the owner's mistakes in them. */
function gradeHands(
  whose: Whose,
  game: Game,
): { analyses: HandAnalysis[]; rows: HandRow[]; mistakes: MistakeRow[] } {
  const { header, hands } = game;
  const [rules, mode, category] = [rulesKey(header.rules), modeOf(header), categoryOf(header)];
  const referee = refereeOf(header);
  const analyses: HandAnalysis[] = [];
  const rows: HandRow[] = [];
  const mistakes: MistakeRow[] = [];
  hands.forEach((hand, index) => {
    if (!isOver(hand)) return;
    const analysis = analyseHand(game, hand);
    const [player, day, unit] = [roleOf(header, hand), dayOf(hand.ended), unitOf(analysis.goal)];
    const { graded, best } = accuracyOf(analysis.turns);
    analyses.push(analysis);
    rows.push({
      rules,
      mode,
      day,
      game: whose.game,
      owner: whose.owner,
      hand: index + 1,
      player,
      round: hand.round,
      seat: hand.seat,
      open: hand.open,
      score: hand.score,
      outcome: referee.outcomeOf(hands, hand.round, hand.seat) ?? null,
      turns: hand.turns.length,
      unit,
      luck: analysis.luck,
      cost: analysis.cost,
      graded,
      best,
      ended_at: hand.ended.at,
      ended_offset: hand.ended.offset,
      category,
      stuck_on: stuckOn(hand),
    });
    if (player !== 'owner') return;
    analysis.decisions.forEach(({ position, made: { choice, cost } }, place) => {
      if (cost === 0) return;
      mistakes.push({
        rules,
        mode,
        day,
        game: whose.game,
        owner: whose.owner,
        hand: index + 1,
        decision: place + 1,
        habit: habitOf(position, choice),
        exercise: positionKey(position),
        choice: choice.kind === 'dice' ? choice.count : choice.tiles,
        cost,
        severity: severityOf(cost, unit),
      });
    });
  });
  return { analyses, rows, mistakes };
}

/** What the beer mats are read from. A game in play has none. */
function featRows(whose: Whose, game: Game, analyses: readonly HandAnalysis[]): Row[] {
  const { counts, measures } = featsOf(game, analyses);
  const { at } = lastPlayed(game);
  const { owner } = whose;
  const rows: Row[] = [];
  for (const [feat, count] of Object.entries(counts))
    if (count !== undefined)
      rows.push({ feat, measure: 0, count, ended_at: at, game: whose.game, owner });
  for (const [feat, measure] of Object.entries(measures))
    if (measure !== undefined)
      rows.push({ feat, measure, count: 0, ended_at: at, game: whose.game, owner });
  return rows;
}

/** What form is read from: one row, if the game is a fair test. */
function formRows(whose: Whose, game: Game, analyses: readonly HandAnalysis[]): Row[] {
  const evidence = evidenceIn(game, analyses);
  if (!evidence) return [];
  const { choices, stake, costs } = evidence;
  return [
    {
      game: whose.game,
      owner: whose.owner,
      ended_at: lastPlayed(game).at,
      choices,
      stake,
      small_tiles: costs['small-tiles'],
      wrong_tiles: costs['wrong-tiles'],
      one_die_early: costs['one-die-early'],
      two_dice_late: costs['two-dice-late'],
      ignoring_target: costs['ignoring-target'],
    },
  ];
}

export function resultsOf(
  key: GameKey,
  game: Game,
  owner: Owner,
  earners: readonly PersonId[],
): Results {
  const whose = { game: key, owner };
  const { analyses, rows, mistakes } = gradeHands(whose, game);
  const standings = standingsOf(game);
  return {
    game_results: [gameRow(whose, game, standings)],
    seat_results: standings.map((standing) => seatRow(whose, game, standing)),
    hand_results: rows,
    mistakes,
    feats: earners.flatMap((earner) => featRows({ game: key, owner: earner }, game, analyses)),
    form_results: formRows(whose, game, analyses),
    sum_results: sumRows(whose, game),
  };
}
