// Writes a profile of simulated play, through the real engine and store, for --user-data-dir.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { databasePath, openDatabase } from '../main/store/database.ts';
import { saveGame } from '../main/store/games.ts';
import { unwrap } from '../shared/result.ts';
import { runCommand, UsageError, wholeNumberUpTo } from './command-line.ts';
import { sampleGames } from './sample-games.ts';

const USAGE = 'npm run -s sample-profile -- DIR ROUNDS [--seed TEXT] [--until YYYY-MM-DD]';
const MOST_ROUNDS = 10_000_000;

await runCommand(USAGE, () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: 'sample' }, until: { type: 'string' } },
  });
  const [folder, count] = positionals;
  if (folder === undefined || count === undefined || positionals.length > 2) {
    throw new UsageError('Give a folder and a number of rounds.');
  }
  const rounds = wholeNumberUpTo('ROUNDS', count, MOST_ROUNDS);
  const until = values.until === undefined ? Date.now() : Date.parse(`${values.until}T00:00Z`);
  if (!(until >= Date.UTC(1981, 0)))
    throw new UsageError(`--until must be a date from 1981 on, not "${values.until}".`);
  if (existsSync(databasePath(folder)))
    throw new UsageError(`${folder} already holds a profile; it was left alone.`);

  const database = openDatabase(folder);
  let games = 0;
  database.transaction(() => {
    for (const game of sampleGames(rounds, until, values.seed)) {
      unwrap(saveGame(database, game));
      games++;
    }
  })();
  database.close();
  console.log(`Wrote ${rounds} rounds in ${games} games to ${folder}`);
});
