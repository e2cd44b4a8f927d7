// The app is started on damaged files, and nobody asks it to do anything about them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailies } from '../../../../main/store/figures/daily/dailies.ts';
import { form } from '../../../../main/store/figures/form.ts';
import { mats } from '../../../../main/store/figures/mats.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { records } from '../../../../main/store/figures/record-book.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { databasePath, figuresPath } from '../../../../main/store/paths.ts';
import { pastMistakes } from '../../../../main/store/records/practice.ts';
import { PAGE_BYTES } from '../../../../main/store/recovery/pages.ts';
import { DAY_MS } from '../../../../shared/calendar.ts';
import { range } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { perfectGame, SOLO } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { launch } from '../../launch.ts';
import { madeOnce } from '../made-once.ts';
import { ALL_TIME, edit, folderOf, overwrite, storeOf } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const TODAY = 20_100;
const STREAK = 3;

function dailyBox(day: number) {
  const id = `${SOLO.id.slice(0, -5)}${day}`;
  const { header, actions } = perfectGame({
    ...SOLO,
    id,
    dice: { kind: 'daily', code: dailyCode(day) },
  });
  return {
    header,
    actions: actions.map((action, at) => ({ ...action, at: day * DAY_MS + at, offset: 0 })),
  };
}

const today = (mode: string, hour: number) =>
  recordOf(
    randomGame(`mending ${hour}`, {
      mode,
      rules: CLASSIC,
      dice: 'random',
      help: 0,
      start: (TODAY + hour / 24) * DAY_MS,
    }),
  );

const GAMES = [
  ...range(TODAY - STREAK + 1, TODAY).map(dailyBox),
  today('solo', 10),
  today('match', 11),
];

const everyFigure = (database) => ({
  overview: overview(database, FIRST_PERSON, TODAY),
  statistics: statistics(database, FIRST_PERSON, ALL_TIME),
  records: records(database, FIRST_PERSON, ALL_TIME),
  dailies: dailies(database, FIRST_PERSON, { first: TODAY - STREAK, last: TODAY }),
  mats: mats(database, FIRST_PERSON),
  form: form(database, FIRST_PERSON),
  mistakes: pastMistakes(database, FIRST_PERSON, TODAY),
});
const rightFigures = (games = GAMES) => everyFigure(storeOf(games).database);
const shownBy = async (app) => unwrap(await app.profile.query(everyFigure));

const playedFolder = madeOnce(async () => {
  const folder = folderOf(GAMES);
  await (await launch(folder)).quit();
  return folder;
});

const ADD_POINTS = `UPDATE day_totals SET points = points + 64 WHERE mode = 'solo' AND day = ${TODAY}`;

test('a changed row of day_totals gives a wrong average only until the check at the start', async () => {
  const [folder, right] = [await playedFolder(), rightFigures()];
  edit(ADD_POINTS)(figuresPath(folder));
  const app = await launch(folder);
  expect((await shownBy(app)).statistics).not.toEqual(right.statistics);
  await app.upkeep();
  expect([await shownBy(app), app.repairs]).toEqual([right, [null]]);
});

test('a total that goes wrong in play, and is then added to, is right after the next start', async () => {
  const [folder, another] = [await playedFolder(), today('solo', 12)];
  const right = rightFigures([...GAMES, another]);
  const first = await launch(folder);
  await first.upkeep();
  edit(ADD_POINTS)(figuresPath(folder));
  await first.play([another]);
  expect(await shownBy(first)).not.toEqual(right);
  await first.quit();

  const second = await launch(folder);
  await second.upkeep();
  expect(await shownBy(second)).toEqual(right);
});

const INTERIOR_PAGES = [2, 5];
const LEAF_PAGES = [10, 13];

/** Most of a small file is the gap between each page's list of cells and the cells themselves. */
function bytesInUse(file: Buffer) {
  return range(0, file.length / PAGE_BYTES - 1).flatMap((page) => {
    const start = page * PAGE_BYTES;
    const header = page === 0 ? 100 : start;
    if (![...INTERIOR_PAGES, ...LEAF_PAGES].includes(file[header])) return [];
    const list = header + (LEAF_PAGES.includes(file[header]) ? 8 : 12);
    const gap = list + 2 * file.readUInt16BE(header + 3);
    const cells = start + file.readUInt16BE(header + 5);
    return [...range(start, gap - 1), ...range(cells, start + PAGE_BYTES - 1)];
  });
}

test.each([
  ['the figures', 160, figuresPath],
  ['the database', 40, databasePath],
])(
  'after each bit flipped in %s, %i times, the figures come right unasked',
  async (name, flips, pathIn) => {
    const right = rightFigures();
    expect(right.overview.daily.streak).toBe(STREAK);
    const file = readFileSync(pathIn(await playedFolder()));
    const inUse = bytesInUse(file);
    const random = seededRandom(`flips in ${name}`);
    const below = (limit: number) => Math.floor(random() * limit);
    let foundByTheCheck = 0;

    for (let flip = 0; flip < flips; flip++) {
      const [folder, byte, bit] = [await playedFolder(), inUse[below(inUse.length)], below(8)];
      overwrite(pathIn(folder), byte, Buffer.of(file[byte] ^ (1 << bit)));
      const app = await launch(folder);
      const foundAtOnce = app.repairs.length;
      await app.upkeep();
      foundByTheCheck += app.repairs.length - foundAtOnce;
      expect(await shownBy(app), `bit ${bit} of byte ${byte}: ${app.log.join('\n')}`).toEqual(
        right,
      );
      await app.quit();
    }
    // So the flips did real harm, of a kind that opening the files does not show.
    expect(foundByTheCheck).toBeGreaterThan(flips / 2);
  },
);
