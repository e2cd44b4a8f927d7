// Every finished hand as a row of a spreadsheet. The columns are public: see docs/reference/files.md.
import { createWriteStream } from 'node:fs';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Database } from 'better-sqlite3';
import { listTiles, type Tiles } from '../../../shared/rules/tiles.ts';
import { isWorkbook, ROWS_PER_SHEET } from '../../../shared/spreadsheets.ts';
import { applyRenames } from '../records/friend-names.ts';
import type { GameKey } from '../records/game-rows.ts';
import { readPeople, type Owner } from '../records/people.ts';
import { sql } from '../statements.ts';
import type { Watcher } from '../watcher.ts';
import { csvStream } from './spreadsheets/csv.ts';
import { DECIMALS, type Column, type Row } from './spreadsheets/table.ts';
import { WholeFile } from './whole-file.ts';

/** Each with the SQL for its value, if that is not its name. A new one goes last. */
const COLUMNS: readonly (Column & { readonly value?: string })[] = [
  { name: 'game_id', kind: 'words', width: 39, value: 'id' },
  { name: 'mode', kind: 'words', value: "iif(result.category = 'cup', 'solo', games.mode)" },
  { name: 'game_status', kind: 'words', value: 'status' },
  { name: 'tiles', kind: 'whole' },
  { name: 'one_die', kind: 'words', width: 13 },
  { name: 'dice', kind: 'words', width: 9, value: 'games.dice' },
  {
    name: 'box_code',
    kind: 'typed',
    width: 36,
    // An unfinished game's random code would give its dice away.
    value: "iif(status = 'open' AND games.dice = 'random', NULL, code)",
  },
  { name: 'marge_level', kind: 'words', value: 'result.mood' },
  { name: 'helped', kind: 'whole' },
  { name: 'round', kind: 'whole' },
  { name: 'seat', kind: 'whole' },
  { name: 'player', kind: 'words', value: 'seats.kind' },
  { name: 'name', kind: 'typed', width: 18, value: 'coalesce(new_name(game, seat), name)' },
  { name: 'day', kind: 'day', width: 12, value: 'hand.day' },
  { name: 'ended_utc', kind: 'time', width: 20, value: 'hand.ended_at / 1000' },
  { name: 'utc_offset_minutes', kind: 'whole', value: 'hand.ended_offset' },
  { name: 'score', kind: 'whole', width: 11 },
  { name: 'open_tiles', kind: 'words', width: 22, value: 'open' },
  { name: 'outcome', kind: 'words' },
  { name: 'turns', kind: 'whole' },
  { name: 'unit', kind: 'words' },
  { name: 'luck', kind: 'decimal', width: 12, value: `round(luck, ${DECIMALS})` },
  { name: 'cost', kind: 'decimal', width: 12, value: `round(cost, ${DECIMALS})` },
  { name: 'format', kind: 'words', width: 18 },
  { name: 'scoring', kind: 'words', value: "coalesce(scoring, 'sum')" },
  { name: 'seats', kind: 'whole', value: '(SELECT max(seat) FROM seats WHERE game = hand.game)' },
  {
    name: 'place',
    kind: 'whole',
    value: '(SELECT place FROM seat_results WHERE game = hand.game AND seat = hand.seat)',
  },
  {
    name: 'person',
    kind: 'typed',
    width: 18,
    value: 'name_of(coalesce(new_person(game, seat), result.owner))',
  },
];
const OPEN_TILES = COLUMNS.findIndex(({ name }) => name === 'open_tiles');

const GAMES = 'SELECT game FROM game_results ORDER BY started_at';
const HANDS_OF_GAME = `
  SELECT ${COLUMNS.map(({ name, value = name }) => value).join(', ')}
  FROM hand_results AS hand
  JOIN games USING (game) JOIN game_results AS result USING (game) JOIN seats USING (game, seat)
  WHERE hand.game = ? ORDER BY hand.hand`;

function withTilesListed(row: Row): Row {
  return row.with(OPEN_TILES, listTiles(row[OPEN_TILES] as Tiles).join(' '));
}

/** The list of games stays open to the end, so every row comes from one moment of the history. */
function* rowsOf(database: Database, watch: Watcher): Generator<Row> {
  applyRenames(database);
  const names = new Map(readPeople(database).people.map(({ id, name }) => [id, name]));
  database.function('name_of', (owner: Owner) => names.get(owner));
  const total = sql<number>(database, 'SELECT count(*) FROM game_results').pluck().get() ?? 0;
  const hands = sql<Row>(database, HANDS_OF_GAME).raw();
  let done = 0;
  for (const game of sql<GameKey>(database, GAMES).pluck().iterate()) {
    watch('exporting', done++ / total);
    yield* hands.all(game).map(withTilesListed);
  }
}

async function formatOf(path: string, rowsPerSheet: number): Promise<Duplex> {
  if (!isWorkbook(path)) return csvStream(COLUMNS);
  // Its library is larger than all the rest of the worker, which every job loads.
  const { workbookStream } = await import('./spreadsheets/workbook.ts');
  return workbookStream({ title: 'Rounds', columns: COLUMNS, rowsPerSheet });
}

/** @returns the number of rows written */
export async function exportRounds(
  database: Database,
  path: string,
  watch: Watcher,
  rowsPerSheet = ROWS_PER_SHEET,
): Promise<number> {
  let written = 0;
  function* countedRows(): Generator<Row> {
    for (const row of rowsOf(database, watch)) {
      written++;
      yield row;
    }
  }

  const format = await formatOf(path, rowsPerSheet);
  const file = new WholeFile(path);
  try {
    // Opened so as not to create it, since a file that was discarded must stay gone.
    await pipeline(countedRows(), format, createWriteStream(file.partial, { flags: 'r+' }));
    file.finish();
    return written;
  } finally {
    file.discard();
  }
}
