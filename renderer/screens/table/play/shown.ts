// What the table shows. It trails the engine, and nothing on screen may read past it.
import { itemAt } from '../../../../shared/lists.ts';
import type { Dice } from '../../../../shared/rules/dice.ts';
import { closesRound, seatOf, type Game } from '../../../../shared/rules/game.ts';
import { isOver, type Hand, type Turn } from '../../../../shared/rules/hand.ts';
import { questionOf } from '../../../../shared/rules/own-sums.ts';
import { NO_TILES, type Tiles } from '../../../../shared/rules/tiles.ts';
import type { Throw } from '../../../services/dice/throws.ts';
import { latestThrow } from './throwing.ts';

export interface Shown {
  /** The game as far as its dice have landed and its tiles have fallen. */
  readonly game: Game;
  /** The hand on the table. The game moves on as a hand ends; the table lingers on it. */
  readonly index: number;
  /** Only the drawing of the dice may look at these. */
  readonly flying: Dice | undefined;
  /** How the dice on the baize came to lie there. */
  readonly thrown: Throw | undefined;
  /** The tiles that an opponent is about to shut. */
  readonly lifted: Tiles;
  /** The game as the slate has it. */
  readonly chalked: Game;
  /** Whether the lid is down. */
  readonly isClosed: boolean;
  readonly hasResult: boolean;
  /** The roll that has just been taken back, until another is entered. */
  readonly takenBack: Turn | undefined;
}

/** What the table is waiting for. */
export type Stage =
  | 'to-roll'
  /** For the faces of real dice. */
  | 'to-enter'
  | 'throwing'
  | 'to-shut'
  /** Someone who does their own sums has said that they are stuck. */
  | 'to-score'
  | 'opponent'
  /** A hand has ended, and the next of its round follows by itself. */
  | 'handover'
  | 'round-over'
  | 'result';

/** The hand whose dice lie on the baize: they stay until the next hand picks them up. */
export function indexOfDice({ hands }: Game, index: number): number {
  return itemAt(hands, index).turns.length > 0 ? index : Math.max(0, index - 1);
}

export function atRest(game: Game, index: number): Shown {
  return {
    game,
    index,
    flying: undefined,
    thrown: latestThrow(game, indexOfDice(game, index)),
    lifted: NO_TILES,
    chalked: game,
    isClosed: itemAt(game.hands, index).open === NO_TILES,
    hasResult: game.status !== 'open',
    takenBack: undefined,
  };
}

export function handOf({ game, index }: Shown): Hand {
  return itemAt(game.hands, index);
}

/** Whether the hand on the table has ended, and its score has been chalked up. */
export function isScored({ chalked, index }: Shown): boolean {
  const hand = chalked.hands[index];
  return hand !== undefined && isOver(hand);
}

export function stageOf(shown: Shown): Stage {
  const { game, index, flying } = shown;
  const hand = handOf(shown);
  if (game.status !== 'open' && index === game.hands.length - 1) return 'result';
  if (isOver(hand)) return closesRound(game, index) ? 'round-over' : 'handover';
  if (hand.phase === 'to-roll' && game.header.dice.kind === 'own') return 'to-enter';
  if (seatOf(game.header, hand).kind === 'opponent') return 'opponent';
  if (questionOf(hand)?.about === 'score') return 'to-score';
  return flying ? 'throwing' : hand.phase;
}
