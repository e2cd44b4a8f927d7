// Saving a finished hand grades it, which needs the solver's tables. Twelve tiles take a fifth of
// a second to solve, so main does it between other things, from a game's first move.
import { setImmediate } from 'node:timers/promises';
import type { Game } from '../../shared/rules/game.ts';
import { isOver } from '../../shared/rules/hand.ts';
import { isSolved, solveGameInSteps } from '../../shared/strategy/solver.ts';

/** One game at a time, so that saves which pile up still solve one table between other things. */
let queue = Promise.resolve();

async function solve(game: Game): Promise<void> {
  for (const _ of solveGameInSteps(game)) await setImmediate();
}

/** Starts on a game's tables. Gives a promise only if saving it now would have to solve one. */
export function solveAhead(game: Game): Promise<void> | undefined {
  if (isSolved(game)) return undefined;
  queue = queue.then(() => solve(game));
  return game.hands.some(isOver) ? queue : undefined;
}
