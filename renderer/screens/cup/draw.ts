// Which Cup the screen shows, and how each of its ties stands.
import { findPassed, hasWon, nextTie, type TiePassed } from '../../../shared/cup/progress.ts';
import { sameTie, tiesOf, type Tie } from '../../../shared/cup/ties.ts';
import type { Game } from '../../../shared/rules/game.ts';

export interface Draw {
  readonly next: Tie;
  /** A game of the next tie. One of any other, as a merge may leave, waits on Home. */
  readonly underWay: Game | undefined;
  /** The Cup that has been won, which stays on show until the next is begun. */
  readonly won: number | undefined;
  readonly ties: readonly { readonly tie: Tie; readonly passed: TiePassed | undefined }[];
}

export function drawOf(passed: readonly TiePassed[], unfinished: Game | undefined): Draw {
  const next = nextTie(passed);
  const underWay = sameTie(unfinished?.header.tie, next) ? unfinished : undefined;
  const isBegun = underWay !== undefined || passed.some(({ cup }) => cup === next.cup);
  const won = !isBegun && hasWon(passed, next.cup - 1) ? next.cup - 1 : undefined;
  const ties = tiesOf(won ?? next.cup).map((tie) => ({ tie, passed: findPassed(passed, tie) }));
  return { next, underWay, won, ties };
}
