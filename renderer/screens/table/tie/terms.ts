// What a tie of the Cup changes at the table.
import { allowsHelp } from '../../../../shared/cup/ties.ts';
import { isSuccess, type Duel } from '../../../../shared/duels/duel.ts';
import type { Settings } from '../../../../shared/settings.ts';
import type { Shown } from '../play/shown.ts';

type Help = Pick<Settings, 'odds' | 'tutor'>;

/** The settings are left as they are, for the player's other games. */
export function helpInForce({ game }: Shown, settings: Help): Help {
  return allowsHelp(game.header.tie) ? settings : { odds: false, tutor: false };
}

/** Whether the result on show is of a tie that the player has gone through. */
export function isThrough({ game, hasResult }: Shown, duel: Duel | undefined): boolean {
  const isFinished = hasResult && game.status === 'finished';
  return isFinished && duel?.occasion === 'cup' && isSuccess(duel, game);
}
