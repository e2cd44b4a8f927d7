// A game is its record, replayed: (game, action) → the next game, or a named refusal.
import { itemAt } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import { diceFor, type RollPlace } from './box-code.ts';
import type { Dice, DiceCount } from './dice.ts';
import { isOver, newHand, roll, shut, useHelp, type Hand, type HandRefusal } from './hand.ts';
import { codeOf, type Action, type GameHeader, type GameRecord, type Seat } from './record.ts';
import { MARGE_SEAT, OWNER_SEAT, ROUNDS, scoreIn, WINS_NEEDED, winsOf } from './standings.ts';

export type GameStatus = 'open' | 'finished' | 'abandoned';

interface Progress {
  readonly status: GameStatus;
  /** In the order of play. While the game is open, the last is the hand to be played. */
  readonly hands: readonly Hand[];
}

export interface Game extends GameRecord, Progress {}

export type GameRefusal = HandRefusal | 'game-over' | 'wrong-dice' | 'marge-needs-no-help';

export function newGame(header: GameHeader): Game {
  return { header, actions: [], status: 'open', hands: [newHand(header.rules, 1, 1)] };
}

export function recordOf({ header, actions }: Game): GameRecord {
  return { header, actions };
}

export function currentHand({ hands }: Progress): Hand {
  return itemAt(hands, -1);
}

export function seatOf({ seats }: GameHeader, { seat }: Pick<Hand, 'seat'>): Seat {
  return itemAt(seats, seat - 1);
}

/** A game with no roll leaves no trace. */
export function hasBegun({ actions }: GameRecord): boolean {
  return actions.some((action) => action.kind === 'roll');
}

export function wasHelped({ actions }: GameRecord): boolean {
  return actions.some(({ kind }) => kind === 'hint' || kind === 'odds' || kind === 'tutor');
}

/** Whether the hand at this index is the last of its round. */
export function closesRound({ seats }: GameHeader, index: number): boolean {
  return (index + 1) % seats.length === 0;
}

function leaderOf(round: number): number {
  return round % 2 === 1 ? OWNER_SEAT : MARGE_SEAT;
}

/** The leader's score, for whoever goes second in a round of a match. */
export function scoreToBeat({ header, hands }: Game, { round, seat }: Hand): number | undefined {
  if (header.mode !== 'marge' || seat === leaderOf(round)) return undefined;
  return scoreIn(hands, round, leaderOf(round));
}

function nextRollPlace({ round, seat, turns }: Hand): RollPlace {
  return { round, seat, roll: turns.length + 1 };
}

/** What the box code holds for the next roll; nothing when the player rolls real dice. */
export function nextDice(game: Game, count: DiceCount): Dice | undefined {
  const code = codeOf(game.header);
  return code === undefined ? undefined : diceFor(code, nextRollPlace(currentHand(game)), count);
}

function matchesCode(header: GameHeader, hand: Hand, dice: Dice): boolean {
  const code = codeOf(header);
  if (code === undefined) return true;
  const [first, second] = diceFor(code, nextRollPlace(hand), dice.length);
  return dice[0] === first && dice[1] === second;
}

function isDecided({ mode, seats }: GameHeader, hands: readonly Hand[]): boolean {
  if (mode !== 'marge') return hands.length === ROUNDS * seats.length;
  return Math.max(winsOf(hands, OWNER_SEAT), winsOf(hands, MARGE_SEAT)) === WINS_NEEDED;
}

function handAfter({ mode, seats, rules }: GameHeader, played: number): Hand {
  const round = Math.floor(played / seats.length) + 1;
  const first = mode === 'marge' ? leaderOf(round) : 1;
  return newHand(rules, round, ((first - 1 + played) % seats.length) + 1);
}

function playHand(
  header: GameHeader,
  hand: Hand,
  action: Exclude<Action, { kind: 'abandon' }>,
): Result<Hand, GameRefusal> {
  const now = { at: action.at, offset: action.offset };
  if (action.kind === 'shut') return shut(header.rules, hand, action.tiles, now);
  if (action.kind === 'roll') {
    const rolled = roll(header.rules, hand, action.dice, now);
    return !rolled.ok || matchesCode(header, hand, action.dice) ? rolled : refuse('wrong-dice');
  }
  if (seatOf(header, hand).kind === 'marge') return refuse('marge-needs-no-help');
  return useHelp(header.rules, hand, action);
}

function advance(
  header: GameHeader,
  progress: Progress,
  action: Action,
): Result<Progress, GameRefusal> {
  if (progress.status !== 'open') return refuse('game-over');
  if (action.kind === 'abandon') return ok({ status: 'abandoned', hands: progress.hands });
  const played = playHand(header, currentHand(progress), action);
  if (!played.ok) return played;
  const hands = progress.hands.with(-1, played.value);
  if (!isOver(played.value)) return ok({ status: 'open', hands });
  if (isDecided(header, hands)) return ok({ status: 'finished', hands });
  return ok({ status: 'open', hands: [...hands, handAfter(header, hands.length)] });
}

export function play(game: Game, action: Action): Result<Game, GameRefusal> {
  const next = advance(game.header, game, action);
  return next.ok
    ? ok({ header: game.header, actions: [...game.actions, action], ...next.value })
    : next;
}

/** Checks that each move is legal and each face matches the code, not that Marge would agree. */
export function replay({ header, actions }: GameRecord): Result<Game, GameRefusal> {
  let progress: Progress = newGame(header);
  for (const action of actions) {
    const next = advance(header, progress, action);
    if (!next.ok) return next;
    progress = next.value;
  }
  return ok({ header, actions, status: progress.status, hands: progress.hands });
}
