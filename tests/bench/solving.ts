import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { interleaved, ms, report } from './figures.ts';

const cold = (what: string) => () =>
  Number(execFileSync(process.execPath, [join(import.meta.dirname, 'solve-once.ts'), what]));

export async function solving() {
  const [ours, plain, step] = await interleaved(9, cold('ours'), cold('plain'), cold('step'));
  report('Solving every classic table, cold', ms(ours), '≤ 16 ms', ours <= 16);
  report(
    'Against the tests’ plain solver',
    `${(plain / ours).toFixed(0)}× faster (plain ${ms(plain)})`,
    '≥ 10×',
    plain >= 10 * ours,
  );
  report('Longest step in solving twelve tiles', ms(step), '≤ 50 ms', step <= 50);
}
