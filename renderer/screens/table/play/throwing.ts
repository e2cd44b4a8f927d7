// Which recorded throw each roll gets. Only what was known before the roll has a say.
import { itemAt, sumOf } from '../../../../shared/lists.ts';
import { ROLL_CHANCES, type DiceCount } from '../../../../shared/rules/dice.ts';
import { goalOf, seatOf, type Game } from '../../../../shared/rules/game.ts';
import type { Goal } from '../../../../shared/rules/goal.ts';
import type { Rules } from '../../../../shared/rules/rules.ts';
import { moves, without, type Tiles } from '../../../../shared/rules/tiles.ts';
import { takesRound } from '../../../../shared/strategy/options.ts';
import library from '../../../services/dice/recorded-throws.json';
import { pickThrow, type Throw } from '../../../services/dice/throws.ts';

/** Whether some roll would shut the box, or take a round that is still in doubt. */
export function isMomentous(open: Tiles, count: DiceCount, goal: Goal, rules: Rules): boolean {
  const isWon = (left: Tiles): boolean => takesRound({ rules, goal }, left);
  return ROLL_CHANCES[count]
    .flatMap(({ total }) => moves(open, total))
    .some((move) => move === open || (!isWon(open) && isWon(without(open, move))));
}

/** The throw of the latest roll in the hand at `index`. Real dice have none. */
export function latestThrow(game: Game, index: number): Throw | undefined {
  const { header, hands } = game;
  const hand = itemAt(hands, index);
  const turn = hand.turns.at(-1);
  if (!turn || header.dice.kind === 'own') return undefined;
  const count = turn.dice.length;
  return pickThrow(library, {
    gameId: header.id,
    rollNumber: sumOf(hands.slice(0, index + 1), ({ turns }) => turns.length),
    count,
    side: seatOf(header, hand).kind === 'opponent' ? 'opponent' : 'player',
    isHanging: isMomentous(turn.open, count, goalOf(game, hand), header.rules),
  });
}
