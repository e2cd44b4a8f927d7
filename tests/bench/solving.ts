import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { range } from '../../shared/lists.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC, type Rules } from '../../shared/rules/rules.ts';
import { randomGame } from '../shared/random-games.ts';
import { interleaved, median, ms, report } from './figures.ts';

export function run(script: string, argument = '', input = '') {
  const args = [join(import.meta.dirname, script), argument];
  return String(execFileSync(process.execPath, args, { input }));
}

const cold = (what: string) => () => Number(run('solve-once.ts', what));
const reportStretch = (what: string, time: number) => report(what, ms(time), '≤ 50 ms', time <= 50);

/** The longest kind of game there is: eight seats, first to five rounds. */
function longGame(name: string, rules: Rules) {
  const format = { kind: 'rounds', wins: 5 } as const;
  const [game] = range(1, 5)
    .map((seed) => randomGame(seed, { mode: 'friends', seats: 8, format, rules, help: 0 }))
    .sort((one, other) => other.hands.length - one.hands.length);
  const record = JSON.stringify(recordOf(game));
  const runs = range(1, 3).map(() => JSON.parse(run('solve-contests.ts', '', record)));
  for (const [part, what] of [
    ['replaying', 'replaying it'],
    ['solving', 'longest step in solving'],
    ['grading', 'grading it for a result'],
    ['firstSave', 'a first save, cold'],
    ['saving', 'saving a move'],
  ])
    reportStretch(
      `Eight seats, ${name}, ${game.hands.length} hands: ${what}`,
      median(runs.map((each) => each[part])),
    );
}

export async function solving() {
  const [ours, plain, twelve, digits] = await interleaved(
    9,
    ...['ours', 'plain', 'twelve', 'digits'].map(cold),
  );
  report('Solving every classic table, cold', ms(ours), '≤ 16 ms', ours <= 16);
  report(
    'Against the tests’ plain solver',
    `${(plain / ours).toFixed(0)}× faster (plain ${ms(plain)})`,
    '≥ 10×',
    plain >= 10 * ours,
  );
  reportStretch('Longest step in solving twelve tiles', twelve);
  reportStretch('Longest step in solving digits', digits);
  longGames();
}

function longGames() {
  longGame('twelve tiles', { tiles: 12, oneDie: 'tiles', scoring: 'sum' });
  longGame('digits', { ...CLASSIC, scoring: 'digits' });
}
