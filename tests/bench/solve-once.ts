// Solves from cold, in a process of its own, and prints the milliseconds that it took.
import { setTimeout as pause } from 'node:timers/promises';
import { shareAgainstMarge } from '../../shared/opponents/marges-share.ts';
import { CLASSIC, type Rules } from '../../shared/rules/rules.ts';
import { LEAD, SCORE, SHUT } from '../../shared/rules/goal.ts';
import { Solver } from '../../shared/strategy/solver.ts';
import { tipFacts } from '../../shared/strategy/tips.ts';
import { plainSolver } from '../shared/strategy/plain-solver.ts';
import { longestStep, timed } from './timing.ts';

/** In all that the page works out for a rule set. */
const longestFor = (rules: Rules) =>
  Math.max(...[shareAgainstMarge(rules, 'sleepy'), tipFacts(rules)].map(longestStep));

const MEASURES = {
  ours: () =>
    timed(() => {
      const solver = new Solver(CLASSIC);
      for (const goal of [SCORE, SHUT, LEAD]) solver.openingValue(goal);
    }),
  plain: () =>
    timed(() => {
      const solver = plainSolver(CLASSIC);
      const open = [1, 2, 3, 4, 5, 6, 7, 8, 9];
      return [solver.score(open), solver.shut(open), solver.lead(open)];
    }),
  twelve: () => longestFor({ tiles: 12, oneDie: 'tiles', scoring: 'sum' }),
  digits: () => longestFor({ ...CLASSIC, scoring: 'digits' }),
};

// Node is still compiling its TypeScript reader in the background, which the app never has to do.
await pause(500);
console.log(MEASURES[process.argv[2]]());
