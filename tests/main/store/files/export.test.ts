import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../../main/store/database.ts';
import { exportRounds } from '../../../../main/store/files/export.ts';
import { asSpreadsheetText } from '../../../../main/store/files/spreadsheets/csv.ts';
import { isoDay } from '../../../../shared/calendar.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { friends, perfectGame } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { everyKindOfGame, randomHistory } from '../figures/histories.ts';
import { factsOf } from '../figures/plain-count.ts';
import {
  cancelAt,
  firstActions,
  refusalOf,
  scratchFolder,
  someGames,
  storeOf,
  unwatched,
} from '../scratch.ts';

const HEADER =
  'game_id,mode,game_status,tiles,one_die,dice,box_code,marge_level,helped,round,seat,player,name,' +
  'day,ended_utc,utc_offset_minutes,score,open_tiles,outcome,turns,unit,luck,cost,' +
  'format,scoring,seats,place,person';

async function exported(games) {
  const path = join(scratchFolder(), 'rounds.csv');
  const count = await exportRounds(storeOf(games).database, path, unwatched);
  return { count, text: readFileSync(path, 'utf8') };
}

const sixPlaces = (value) => value.toFixed(6).replace('-0.000000', '0.000000');

/** Only for cells that need no quotes. */
function rowsOf(text) {
  const columns = HEADER.split(',');
  return text
    .split('\r\n')
    .slice(1, -1)
    .map((line) =>
      Object.fromEntries(line.split(',').map((cell, index) => [columns[index], cell])),
    );
}

test('an empty history is a byte order mark and a header, whose columns are all documented', async () => {
  expect(await exported([])).toEqual({ count: 0, text: `\uFEFF${HEADER}\r\n` });
  const manual = readFileSync(
    new URL('../../../../docs/reference/files.md', import.meta.url),
    'utf8',
  );
  expect(HEADER.split(',').filter((column) => !manual.includes(`\`${column}\``))).toEqual([]);
});

test('each finished hand is a row, oldest game first', async () => {
  const games = [...randomHistory('export', 60), ...everyKindOfGame('export')];
  const expected = games
    .toSorted((one, other) => one.actions[0].at - other.actions[0].at)
    .map(factsOf)
    .flatMap(
      ({ game, hands, id, mode, status, rules, dice, mood, helped, seats, format, places }) =>
        hands.map((hand, index) => {
          const { ended, turns } = game.hands[index];
          const formatParts = [
            format.kind,
            format.rounds ?? format.wins,
            format.outright && 'outright',
          ];
          const player = hand.player === 'opponent' ? 'marge' : hand.player;
          const isHidden = dice.kind === 'own' || (dice.kind === 'random' && status === 'open');
          return [
            [
              id,
              mode === 'match' ? 'marge' : mode,
              status,
              rules.tiles,
              rules.oneDie,
              dice.kind,
              isHidden ? '' : dice.code,
            ],
            [mood, Number(helped), hand.round, hand.seat, player, seats[hand.seat - 1].name],
            [isoDay(hand.day), new Date(ended.at).toISOString().slice(0, 19).replace('T', ' ')],
            [ended.offset, hand.score, hand.standing.join(' '), hand.outcome, turns.length],
            [
              format.kind === 'rounds' ? 'share' : 'points',
              sixPlaces(hand.luck),
              sixPlaces(hand.cost),
            ],
            [formatParts.filter(Boolean).join('-'), rules.scoring, seats.length],
            [status === 'finished' ? places[hand.seat - 1] : '', ''],
          ].join();
        }),
    );
  const { count, text } = await exported(games);
  expect(count).toBe(expected.length);
  expect(text.replaceAll(",'", ',').split('\r\n').slice(1, -1)).toEqual(expected);
});

test.each(['=1+1', '007', '+1', '-1', '@SUM(A1)', '1e5', 'mar1', '1/2', 'TRUE', "'tis"])(
  'marks %s as text',
  (text) => expect(asSpreadsheetText(text)).toBe(`'${text}`),
);

test('codes and names reach the file as text, and plain names as they are', async () => {
  const header = friends('007', 'a,"b"', 'x;=1', 'Zoë O’Hara-Smith');
  const { text } = await exported([
    perfectGame({ ...header, dice: { kind: 'given', code: '=1+1' } }),
  ]);
  for (const cell of ["'=1+1", "'007", `"'a,""b"""`, `"'x;=1"`, 'Zoë O’Hara-Smith'])
    expect(text).toContain(`,${cell},`);
});

test("an unfinished game's random code is left out until it ends", async () => {
  const game = randomGame('secret', { mode: 'solo', dice: 'random', rules: CLASSIC });
  const codesOf = async (record) =>
    new Set(rowsOf((await exported([record])).text).map((row) => row.box_code));
  expect(await codesOf(firstActions(game, game.actions.length - 1))).toEqual(new Set(['']));
  expect(await codesOf(game)).toEqual(new Set([`'${game.header.dice.code}`]));
});

test('an export holds the history as it was at its start, whatever is erased meanwhile', async () => {
  const games = someGames('moment', 3);
  const { database, folder } = storeOf(games);
  const other = connect(folder);
  onTestFinished(() => void other.close());
  const path = join(scratchFolder(), 'rounds.csv');
  await exportRounds(database, path, () => other.exec('DELETE FROM hand_results'));
  expect(readFileSync(path, 'utf8')).toBe((await exported(games)).text);
});

test.each(['rounds.csv', 'rounds.xlsx'])('cancelling keeps the %s that was there', async (name) => {
  const folder = scratchFolder();
  const path = join(folder, name);
  writeFileSync(path, 'last week');
  const { database } = storeOf(someGames('export', 2));
  expect(await refusalOf(() => exportRounds(database, path, cancelAt('exporting')))).toBe(
    'cancelled',
  );
  expect(readFileSync(path, 'utf8')).toBe('last week');
  expect(readdirSync(folder)).toEqual([name]);
});
