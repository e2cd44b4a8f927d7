// Writes a profile of simulated play, through the real engine and store, for --user-data-dir.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Database } from 'better-sqlite3';
import { createDatabase } from '../main/store/database.ts';
import { mergeGame } from '../main/store/records/games.ts';
import { savePerson } from '../main/store/records/people-changes.ts';
import { databasePath, hasBackups } from '../main/store/paths.ts';
import { refusalFor } from '../main/store/trouble.ts';
import { DAY_MS, isoDay } from '../shared/calendar.ts';
import { itemAt, range } from '../shared/lists.ts';
import {
  FIRST_PERSON,
  MOST_PEOPLE,
  PERSON_ID_BYTES,
  type Person,
} from '../shared/household/people.ts';
import { playedBy } from '../shared/rules/record.ts';
import { runCommand, UsageError, wholeNumberUpTo } from './command-line.ts';
import { sampleGames } from './sample-games.ts';

const USAGE =
  'npm run -s sample-profile -- DIR ROUNDS [--people N] [--seed TEXT] [--until YYYY-MM-DD]';
const MOST_ROUNDS = 10_000_000;

function midnightOf(date: string): number {
  const time = Date.parse(`${date}T00:00Z`);
  // Date.parse reads 30 February as a day in March.
  if (time >= Date.UTC(1981, 0) && isoDay(time / DAY_MS) === date) return time;
  throw new UsageError(`--until must be a date from 1981 on, not "${date}".`);
}

/** They play a game each in turn. */
function samplePeople(count: number): Person[] {
  return range(0, count - 1).map((colour) => ({
    id: colour === 0 ? FIRST_PERSON : colour.toString(16).padStart(2 * PERSON_ID_BYTES, '0'),
    name: `Player ${colour + 1}`,
    colour,
    isChild: false,
  }));
}

function newDatabase(folder: string): Database {
  if (existsSync(databasePath(folder)) || hasBackups(folder))
    throw new UsageError(`${folder} already holds a profile; it was left alone.`);
  try {
    return createDatabase(folder);
  } catch (error) {
    const refusal = refusalFor(error);
    throw refusal ? new UsageError(`No profile can be made in ${folder} (${refusal}).`) : error;
  }
}

await runCommand(USAGE, () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      people: { type: 'string', default: '1' },
      seed: { type: 'string', default: 'sample' },
      until: { type: 'string' },
    },
  });
  const [folder, count] = positionals;
  if (folder === undefined || count === undefined || positionals.length > 2) {
    throw new UsageError('Give a folder and a number of rounds.');
  }
  const rounds = wholeNumberUpTo('ROUNDS', count, MOST_ROUNDS);
  const people = samplePeople(wholeNumberUpTo('--people', values.people, MOST_PEOPLE));
  const until = values.until === undefined ? Date.now() : midnightOf(values.until);

  const database = newDatabase(folder);
  let games = 0;
  database.transaction(() => {
    if (people.length > 1) for (const person of people) savePerson(database, person);
    for (const game of sampleGames(rounds, until, values.seed)) {
      const { id } = itemAt(people, games++ % people.length);
      mergeGame(database, { ...game, header: playedBy(game.header, id) });
    }
  })();
  database.close();
  console.log(`Wrote a profile to ${folder}. Rounds: ${rounds}; games: ${games}.`);
});
