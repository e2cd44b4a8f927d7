// A game as Marge watches it. "My" is hers and "your" is the player's, as in her remarks.
import { refereeOf } from '../../../shared/formats/index.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { isMarge } from '../../../shared/opponents/marge.ts';
import { goalOf, seatOf, type Game } from '../../../shared/rules/game.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { isOver, type Hand, type Turn } from '../../../shared/rules/hand.ts';
import type { Action } from '../../../shared/rules/record.ts';
import { scoreFor } from '../../../shared/rules/rules.ts';
import { NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';

export type Whose = 'my' | 'your';
type Tally = Readonly<Record<Whose, number>>;

/** The table just after one roll or one Shut. */
export interface Scene {
  readonly kind: 'roll' | 'shut';
  readonly whose: Whose;
  readonly hand: Hand;
  readonly turn: Turn;
  readonly opensHand: boolean;
  readonly endsHand: boolean;
  readonly open: Tiles;
  /** What the hand would score if it ended here. */
  readonly score: number;
  /** Between two, the leader's score in the second hand of a round. */
  readonly target: number | undefined;
}

/** How two who play for rounds stood as a round began. */
export interface MatchScore {
  readonly wins: Tally;
  /** The most rounds by which each had trailed. */
  readonly trailed: Tally;
}

export function other(whose: Whose): Whose {
  return whose === 'my' ? 'your' : 'my';
}

export function isAlone({ header }: Game): boolean {
  return header.seats.length === 1;
}

/** With more than two, "you" could be anybody. */
export function isCrowded({ header }: Game): boolean {
  return header.seats.length > 2;
}

export function whoseSeat({ header }: Game, seated: Pick<Hand, 'seat'>): Whose {
  return isMarge(seatOf(header, seated)) ? 'my' : 'your';
}

/** Of a game with a roll on the table. */
export function latestScene(game: Game): Scene {
  const hand = itemAt(
    game.hands.filter(({ turns }) => turns.length > 0),
    -1,
  );
  const turn = itemAt(hand.turns, -1);
  const kind = turn.shut === NO_TILES ? 'roll' : 'shut';
  return {
    kind,
    whose: whoseSeat(game, hand),
    hand,
    turn,
    opensHand: kind === 'roll' && hand.turns.length === 1,
    endsHand: isOver(hand),
    open: hand.open,
    score: scoreFor(game.header.rules, hand.open),
    target: isCrowded(game) ? undefined : scoreToBeat(goalOf(game, hand)),
  };
}

export function matchScoreBefore(game: Game, round: number): MatchScore {
  const { outcomeOf } = refereeOf(game.header);
  const wins = { my: 0, your: 0 };
  const trailed = { my: 0, your: 0 };
  for (const earlier of range(1, round - 1)) {
    const seat = [1, 2].find((each) => outcomeOf(game.hands, earlier, each) === 'won');
    if (seat === undefined) continue;
    const winner = whoseSeat(game, { seat });
    const loser = other(winner);
    wins[winner]++;
    trailed[loser] = Math.max(trailed[loser], wins[winner] - wins[loser]);
  }
  return { wins, trailed };
}

/** With those that were taken back, so that no two moves of a game have the same number. */
export function movesOf({ actions }: Game): Action[] {
  return actions.filter(({ kind }) => kind === 'roll' || kind === 'shut');
}
