// Prints the solver's value of every board as CSV.
import { parseArgs } from 'node:util';
import { contest, reply, SCORE, SHUT } from '../shared/rules/goal.ts';
import {
  highestScore,
  ONE_DIE_RULES,
  SCORINGS,
  TILE_COUNTS,
  TILES_FOR_DIGITS,
} from '../shared/rules/rules.ts';
import { everyBoard, listTiles } from '../shared/rules/tiles.ts';
import { solverFor } from '../shared/strategy/solver.ts';
import { oneOf, runCommand, UsageError, wholeNumberUpTo } from './command-line.ts';

const USAGE = [
  'npm run -s odds --',
  `[--tiles ${TILE_COUNTS.join('|')}]`,
  `[--one-die ${ONE_DIE_RULES.join('|')}]`,
  `[--scoring ${SCORINGS.join('|')}]`,
  '[--outright] [--target N]',
].join(' ');

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      tiles: { type: 'string', default: '9' },
      'one-die': { type: 'string', default: 'tiles' },
      scoring: { type: 'string', default: 'sum' },
      outright: { type: 'boolean', default: false },
      target: { type: 'string' },
    },
  });
  const box = {
    tiles: oneOf('--tiles', values.tiles, TILE_COUNTS),
    oneDie: oneOf('--one-die', values['one-die'], ONE_DIE_RULES),
  };
  const rules = { ...box, scoring: oneOf('--scoring', values.scoring, SCORINGS) };
  if (rules.scoring === 'digits' && rules.tiles !== TILES_FOR_DIGITS)
    throw new UsageError(`--scoring digits needs ${TILES_FOR_DIGITS} tiles, not ${rules.tiles}.`);
  const columns = new Map([
    ['expected', SCORE],
    ['shut', SHUT],
    ['lead', contest({ target: undefined, later: 1, outright: values.outright })],
  ]);
  if (values.target !== undefined)
    columns.set('reply', reply(wholeNumberUpTo('--target', values.target, highestScore(rules))));

  const solver = solverFor(rules);
  const rows = everyBoard(rules.tiles).map((open) => [
    listTiles(open).join(' '),
    ...columns.values().map((goal) => solver.value(goal, open).toFixed(12)),
  ]);
  process.stdout.write(
    [['open', ...columns.keys()], ...rows].map((row) => `${row.join()}\n`).join(''),
  );
});
