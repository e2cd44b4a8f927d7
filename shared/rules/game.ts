// A game is its record, replayed: (game, action) → the next game, or a named refusal.
import type { Standing } from '../formats/format.ts';
import { refereeOf } from '../formats/index.ts';
import { itemAt, sumOf } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import { isSumDeed, type SumDeed } from './answers.ts';
import { diceFor, type RollPlace } from './box-code.ts';
import type { Dice, DiceCount } from './dice.ts';
import type { Goal } from './goal.ts';
import {
  beforeLatestRoll,
  helpedChoices,
  isOver,
  newHand,
  roll,
  shut,
  useHelp,
  type Hand,
  type HandRefusal,
} from './hand.ts';
import { answerSum, questionOf } from './own-sums.ts';
import { codeOf, type Action, type GameHeader, type GameRecord, type Seat } from './record.ts';

export type GameStatus = 'open' | 'finished' | 'abandoned';

interface GameState {
  readonly status: GameStatus;
  /** In the order of play. While the game is open, the last is the hand to be played. */
  readonly hands: readonly Hand[];
}

export interface Game extends GameRecord, GameState {}

export type GameRefusal =
  | HandRefusal
  | 'game-over'
  | 'wrong-dice'
  | 'opponent-needs-no-help'
  | 'no-such-sum'
  | 'sealed-dice'
  | 'nothing-to-take-back';

export function newGame(header: GameHeader): Game {
  return { header, actions: [], status: 'open', hands: [handAfter(header, [])] };
}

export function recordOf({ header, actions }: Game): GameRecord {
  return { header, actions };
}

export function currentHand({ hands }: GameState): Hand {
  return itemAt(hands, -1);
}

export function seatOf({ seats }: GameHeader, { seat }: Pick<Hand, 'seat'>): Seat {
  return itemAt(seats, seat - 1);
}

/** A game with no roll leaves no trace. */
export function hasBegun({ actions }: GameRecord): boolean {
  return actions.some((action) => action.kind === 'roll');
}

export function takeBacksIn({ actions }: GameRecord): number {
  return actions.filter(({ kind }) => kind === 'take-back').length;
}

/** How many choices were made, or are owed, with help. Help with nothing to choose is none. */
export function choicesHelped({ header, hands }: Game): number {
  return sumOf(hands, (hand) => helpedChoices(header.rules, hand));
}

export function wasHelped(game: Game): boolean {
  return choicesHelped(game) > 0;
}

export function seatWasHelped({ header, hands }: Game, seat: number): boolean {
  return hands.some((hand) => hand.seat === seat && helpedChoices(header.rules, hand) > 0);
}

/** Whether a finished hand was the last of its round. */
export function closesRound({ hands }: Game, index: number): boolean {
  return hands[index + 1]?.round !== itemAt(hands, index).round;
}

export function goalOf({ header, hands }: Game, hand: Hand): Goal {
  return refereeOf(header).goalOf(hands, hand);
}

export function standingsOf({ header, hands }: Pick<Game, 'header' | 'hands'>): Standing[] {
  return refereeOf(header).standings(hands);
}

export function standingOf(game: Pick<Game, 'header' | 'hands'>, seat: number): Standing {
  return itemAt(standingsOf(game), seat - 1);
}

/** The leaders, or once the game is finished, its winners. */
export function firstPlaced(game: Game): Standing[] {
  return standingsOf(game).filter(({ place }) => place === 1);
}

/** The seats that a round put out of the game. */
export function putOutBy(game: Game, round: number): Standing[] {
  return standingsOf(game).filter(({ outAfter }) => outAfter === round);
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

function handAfter(header: GameHeader, played: readonly Hand[]): Hand {
  const { round, seat } = refereeOf(header).nextHand(played);
  return newHand(header.rules, round, seat);
}

function playHand(
  header: GameHeader,
  hand: Hand,
  action: Exclude<Action, { kind: 'abandon' | 'take-back' } | SumDeed>,
): Result<Hand, GameRefusal> {
  const now = { at: action.at, offset: action.offset };
  if (action.kind === 'shut') return shut(header.rules, hand, action.tiles, now);
  if (action.kind === 'roll') {
    const rolled = roll(header.rules, hand, action.dice, now);
    return !rolled.ok || matchesCode(header, hand, action.dice) ? rolled : refuse('wrong-dice');
  }
  if (seatOf(header, hand).kind === 'opponent') return refuse('opponent-needs-no-help');
  return useHelp(header.rules, hand, action);
}

/** Whether nothing is left to do. Someone who does their own sums has a last score to add up. */
export function isSettled(state: GameState): boolean {
  return state.status === 'finished' ? !questionOf(currentHand(state)) : state.status !== 'open';
}

/** The latest roll may have ended its hand, or the game. */
function answer(
  header: GameHeader,
  { status, hands }: GameState,
  action: Extract<Action, SumDeed>,
): Result<GameState, GameRefusal> {
  if (status === 'abandoned') return refuse('game-over');
  const index = hands.findLastIndex(({ turns }) => turns.length > 0);
  const hand = hands[index];
  if (!hand || seatOf(header, hand).kind === 'opponent') return refuse('no-such-sum');
  const answered = answerSum(hand, action);
  return answered.ok ? ok({ status, hands: hands.with(index, answered.value) }) : answered;
}

function takeBack(header: GameHeader, { hands }: GameState): Result<GameState, GameRefusal> {
  if (header.dice.kind !== 'own') return refuse('sealed-dice');
  const index = hands.findLastIndex(({ turns }) => turns.length > 0);
  if (index === -1) return refuse('nothing-to-take-back');
  const hand = beforeLatestRoll(itemAt(hands, index));
  return ok({ status: 'open', hands: [...hands.slice(0, index), hand] });
}

function advance(
  header: GameHeader,
  state: GameState,
  action: Action,
): Result<GameState, GameRefusal> {
  if (isSumDeed(action)) return answer(header, state, action);
  if (action.kind === 'take-back')
    return isSettled(state) ? refuse('game-over') : takeBack(header, state);
  if (state.status !== 'open') return refuse('game-over');
  if (action.kind === 'abandon') return ok({ status: 'abandoned', hands: state.hands });
  const played = playHand(header, currentHand(state), action);
  if (!played.ok) return played;
  const hands = state.hands.with(-1, played.value);
  if (!isOver(played.value)) return ok({ status: 'open', hands });
  if (refereeOf(header).isDecided(hands)) return ok({ status: 'finished', hands });
  return ok({ status: 'open', hands: [...hands, handAfter(header, hands)] });
}

export function play(game: Game, action: Action): Result<Game, GameRefusal> {
  const next = advance(game.header, game, action);
  return next.ok
    ? ok({ header: game.header, actions: [...game.actions, action], ...next.value })
    : next;
}

/** Checks that each move is legal and each face matches the code, not that an opponent would agree. */
export function replay({ header, actions }: GameRecord): Result<Game, GameRefusal> {
  let state: GameState = newGame(header);
  for (const action of actions) {
    const next = advance(header, state, action);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok({ header, actions, status: state.status, hands: state.hands });
}
