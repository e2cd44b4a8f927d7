// The game as someone knows it who is still working out a roll. The table shows this, so that no
// prompt, sound, button or face can say that they are stuck: none of them has been told.
import { itemAt } from '../../../../shared/lists.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import { isOver } from '../../../../shared/rules/hand.ts';
import { questionOf } from '../../../../shared/rules/own-sums.ts';

/** Until its score has been given, the hand at `index` is not over, and nothing has followed it. */
export function gameAsKnown(game: Game, index: number): Game {
  const hand = itemAt(game.hands, index);
  if (game.status === 'abandoned' || !isOver(hand) || !questionOf(hand)) return game;
  const { round, seat, open, turns, help } = hand;
  const { dice } = itemAt(turns, -1);
  return {
    ...game,
    status: 'open',
    hands: [
      ...game.hands.slice(0, index),
      { phase: 'to-shut', round, seat, open, turns, help, dice },
    ],
  };
}
