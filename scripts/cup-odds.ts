// Prints, as CSV, each kind of player's exact chance of going through each tie of the Estuary Cup.
import { parseArgs } from 'node:util';
import { isHarder, rulesOfTie, tiesOf } from '../shared/cup/ties.ts';
import { rulesKey } from '../shared/rules/rules.ts';
import { runCommand } from './command-line.ts';
import { chanceInTie, PLAYERS } from './cup/chances.ts';

await runCommand('npm run -s cup-odds', () => {
  parseArgs({ options: {} });
  const rows = [1, 2]
    .flatMap(tiesOf)
    .map((tie) => [
      isHarder(tie) ? 'harder' : 'first',
      tie.against,
      rulesKey(rulesOfTie(tie)),
      ...Object.values(PLAYERS).map((player) => chanceInTie(tie, player).toFixed(4)),
    ]);
  const columns = ['cup', 'opponent', 'rules', ...Object.keys(PLAYERS)];
  process.stdout.write([columns, ...rows].map((row) => `${row.join()}\n`).join(''));
});
