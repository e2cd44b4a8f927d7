// A long-time player's questions, on ten years of sample play. The answers come from the plain count.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Locator } from '@playwright/test';
import {
  dayName,
  dayRange,
  number,
  percent,
  when,
} from '../../renderer/words/formatting/format.ts';
import { byName, playerName } from '../../renderer/words/statistics/league.ts';
import { sampleGames } from '../../scripts/sample-games.ts';
import { sumOf } from '../../shared/lists.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { combineDays } from '../../shared/statistics/inference.ts';
import { firstOfMonth } from '../../shared/statistics/months.ts';
import '../catalogues.ts';
import { factsOf, plainStatistics } from '../main/store/figures/plain-count.ts';
import { plainHistory, plainRecords, plainRounds } from '../main/store/figures/plain-lists.ts';
import { App, ELECTRON } from './support/app.ts';
import { AS_NODE, expect, test } from './support/fixtures.ts';
import { reportDrawn } from './support/tour-statistics.ts';

const TODAY = '2025-06-24';
const TEN_YEARS_OF_ROUNDS = 7300;
const ALL = { mode: 'own', rules: CLASSIC, since: null, until: null };
const LATEST = { filter: ALL, sort: 'date', descending: true };

let sample: string;
let facts: ReturnType<typeof factsOf>[];

const rowsOf = (app: App) => app.page.getByRole('main').locator('tbody tr');
const firstGame = (app: App) => app.page.getByRole('rowheader').getByRole('button').first();
const chosen = (app: App, label: string) =>
  app.page.getByRole('combobox', { name: label, exact: true }).locator('option:checked');
const average = ({ days }) => combineDays(0, days).points / combineDays(0, days).rounds;
const monthOf = (year, month) => ({
  ...ALL,
  since: firstOfMonth(year, month),
  until: firstOfMonth(year, month + 1) - 1,
});

/** Clicks the middle of a mark, where Plot's own pointer layer may lie over it. */
async function clickMark(app: App, mark: Locator) {
  // A pointer left over the chart would already be on some other mark.
  await app.page.mouse.move(0, 0);
  // A chart is drawn again when its width settles, and its marks then move.
  await expect(async () => {
    await mark.scrollIntoViewIfNeeded();
    const box = await mark.boundingBox();
    await app.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await app.page.locator('.pickable').waitFor({ timeout: 2000 });
    expect(await mark.boundingBox()).toEqual(box);
  }).toPass({ timeout: 15_000 });
  await app.page.mouse.down();
  await app.page.mouse.up();
}

const marksOf = (app: App, chart: string, kind: string) =>
  app.page
    .getByRole('img', { name: chart })
    .locator(`[aria-label="${kind}"]`)
    .first()
    .locator('> *');

test.describe('on ten years of play', () => {
  test.describe.configure({ mode: 'default' });
  let app: App;

  // These tests only read, so they share one app.
  test.beforeAll(async () => {
    sample = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
    const command = [
      'scripts/sample-profile.ts',
      sample,
      `${TEN_YEARS_OF_ROUNDS}`,
      '--until',
      TODAY,
    ];
    const written = promisify(execFile)(ELECTRON, command, AS_NODE);
    facts = [...sampleGames(TEN_YEARS_OF_ROUNDS, Date.parse(TODAY), 'sample')].map(factsOf);
    await written;
    app = await App.launch(sample);
    await app.page.clock.setFixedTime(`${TODAY}T12:00`);
  });
  test.beforeEach(async () => {
    await app.page.reload();
    await app.press('Statistics');
    await reportDrawn(app);
  });
  test.afterEach(() => expect(app.errors).toEqual([]));
  test.afterAll(async () => {
    await app.quit();
    rmSync(sample, { recursive: true, force: true, maxRetries: 5 });
  });

  test('each question is answered within three presses', async ({ scratch }) => {
    const [figures, records] = [plainStatistics(facts, ALL), plainRecords(facts, ALL)];
    const codeOf = (id) => facts.find((game) => game.id === id).dice.code;
    let presses = 0;
    const press = (name) => (presses++, app.press(name));
    const click = (target) => (presses++, target.click());
    // One press opens a list, and another chooses from it.
    const choose = (label, option) => ((presses += 2), app.select(label, option));
    const ask = (question, answer) =>
      test.step(question, async () => {
        presses = 0;
        await answer();
        expect(presses).toBeLessThanOrEqual(3);
        if (await app.dialog().isVisible()) await app.page.keyboard.press('Escape');
        await app.page.getByRole('navigation').getByRole('button').first().click();
        await reportDrawn(app);
        for (const [label, usual] of Object.entries({
          Mode: 'Solo and Marge',
          Period: 'All time',
        })) {
          if ((await chosen(app, label).textContent()) === usual) continue;
          await app.select(label, usual);
          await reportDrawn(app);
        }
      });

    await test.step('no card is alone on its row, and a chart is in view', async () => {
      const tops = await app.page
        .locator('.headlines .panel')
        .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().top));
      expect(tops.filter((top) => tops.indexOf(top) === tops.lastIndexOf(top))).toEqual([]);
      await expect(app.page.getByRole('img', { name: /^Average score by/ })).toBeInViewport();
    });

    await ask('Show me my best game', async () => {
      await press('Best Solo total');
      await expect(rowsOf(app).first()).toContainText(`Total ${records.bestTotals[0].value}`);
      await click(firstGame(app));
      await expect(app.dialog()).toContainText(codeOf(records.bestTotals[0].gameId));
    });

    await ask('When did I last shut the box, and how?', async () => {
      const [last] = plainRounds(facts, {
        ...LATEST,
        only: { ending: { kind: 'score', value: 0 } },
      });
      await press('Boxes shut');
      await expect(firstGame(app)).toHaveText(when(last));
      await click(firstGame(app));
      const { turns } = facts
        .find(({ id }) => id === last.id)
        .hands.find(({ round, seat }) => round === last.round && seat === 1);
      await expect(app.dialog().locator('[aria-current]').getByRole('listitem')).toContainText(
        turns.map(({ dice }) => `${dice.join(' + ')}: shut`),
      );
    });

    await ask('Which games were close?', async () => {
      const games = plainHistory(facts, { ...LATEST, only: { result: 'close' } });
      await press('History');
      await choose('Result', 'Close');
      await expect(app.text(`${number(games.length)} games fit.`)).toBeVisible();
      await expect(rowsOf(app).getByRole('rowheader')).toHaveText(games.slice(0, 15).map(when));
      await app.press('Remove the filter Close');
    });

    await ask('How does this month compare with the last?', async () => {
      const [may, june] = [4, 5].map((month) =>
        average(plainStatistics(facts, monthOf(2025, month))),
      );
      await choose('Period', 'This month');
      await expect(app.text(/^You scored .* in May\.$/)).toBeVisible();
      await expect(app.headline('Average score')).toHaveText([
        number(june, 2),
        /perfect play/,
        `${june < may ? 'Better' : 'Worse'} than ${number(may, 2)} in May`,
      ]);
    });

    await ask('What did I play on that day in March two years ago?', async () => {
      const { day } = plainStatistics(facts, monthOf(2023, 2)).days[3];
      const rounds = plainRounds(facts, {
        ...LATEST,
        filter: { ...ALL, since: day, until: day },
        only: {},
      });
      await press('2023');
      await expect(app.button('2023')).toHaveAttribute('aria-pressed', 'true');
      presses++;
      await clickMark(
        app,
        marksOf(app, 'Rounds played each day', 'cell').nth(day - firstOfMonth(2023, 0)),
      );
      await expect(app.button(`Remove the filter ${dayName(day)}`)).toBeVisible();
      await expect(rowsOf(app).getByRole('rowheader')).toHaveText(rounds.slice(0, 15).map(when));
    });

    await ask('What are my records?', async () => {
      await press('Records');
      await expect(rowsOf(app).locator('td:last-child')).toHaveText(
        records.bestTotals.map(({ value }) => `${value}`),
      );
      await press('Biggest comeback');
      await expect(app.dialog()).toContainText(codeOf(records.comeback.gameId));
    });

    await ask('Which roll ends my rounds most often, and is that the dice or me?', async () => {
      const { stuck } = figures.spread;
      const index = stuck.indexOf(Math.max(...stuck));
      const [own, fair] = [stuck, figures.stuckByChance].map((counts) =>
        percent(counts[index] / TEN_YEARS_OF_ROUNDS, 1),
      );
      await press('Dice');
      await expect(
        app.text(`A roll of ${index + 1} ends your rounds most often. That is just the game`),
      ).toBeVisible();
      await expect(app.text(`in ${own} of your rounds`)).toContainText(
        `fair dice would make it ${fair}`,
      );
      presses++;
      await clickMark(app, marksOf(app, 'Share of rounds ended by each roll', 'bar').nth(index));
      await expect(app.text(`${number(stuck[index])} rounds fit.`)).toBeVisible();
    });

    await ask('How was my year?', async () => {
      const year = plainStatistics(facts, { ...ALL, since: firstOfMonth(2025, 0) });
      await press('Your year');
      await choose('Year', '2025');
      const name = `on ${year.days.length} days. average score: ${number(average(year), 2)}. boxes shut: ${year.spread.scores[0]}.`;
      await expect(app.page.getByRole('img', { name })).toHaveAccessibleName(/^My 2025/);
    });

    await ask('How do I do against each of my friends?', async () => {
      const pairs = plainStatistics(facts, { ...ALL, mode: 'friends' }).headToHead.filter(
        ({ player }) => player === 'Sam',
      );
      await choose('Mode', 'Friends');
      const table = app.page.getByRole('table', { name: 'Sam against each friend' });
      await expect(table.locator('tbody :is(th, .number)')).toHaveText(
        pairs
          .toSorted((one, other) => byName(one.rival, other.rival))
          .flatMap(({ rival, won, lost, tied }) => [
            playerName(rival),
            `${won}`,
            `${lost}`,
            `${tied}`,
          ]),
      );
      const [{ won, rival }] = pairs.toSorted((one, other) => other.won - one.won);
      await press(`${won}: Ahead, ${playerName(rival)}`);
      await expect(app.text(`${won} games fit.`)).toBeVisible();
    });

    await test.step('the year is saved as a picture, or says why it was not', async () => {
      await app.willChooseFile(join(scratch, 'missing', 'year.png'));
      await app.press('Your year', 'Save as a picture…');
      await expect(app.dialog('No picture was saved')).toBeVisible();
      await app.willChooseFile(join(scratch, 'year'));
      await app.press('OK', 'Save as a picture…');
      await expect(app.dialog('Picture saved')).toContainText('year.png');
      const png = readFileSync(join(scratch, 'year.png'));
      expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
        'PNG',
        2400,
        1500,
      ]);

      await app.willChooseFile(join(scratch, 'text.png'));
      const refused = await app.page.evaluate(() =>
        window['shutTheBox'].saveYearPicture({
          year: 2025,
          png: new TextEncoder().encode('not a picture'),
        }),
      );
      expect([refused.refusal, existsSync(join(scratch, 'text.png'))]).toEqual([
        'bad-payload',
        false,
      ]);
    });
  });

  test('Back returns to the view, the scroll and the focus, and History takes any dates', async () => {
    const scrolled = () => app.page.getByRole('main').evaluate(({ scrollTop }) => scrollTop);
    await app.button('Against Sleepy Marge').press('Enter');
    await expect(app.text(/games fit\.$/)).toBeFocused();
    await app.select('Result', 'Won');
    await app.press('Next');
    await app.text(/^Games 16 to/).waitFor();
    await firstGame(app).click();
    await app.press('Review');
    await app.region('Turn by turn').waitFor();
    await app.press('Back');
    await expect(app.text(/^Games 16 to/)).toBeVisible();
    await expect(firstGame(app)).toBeFocused();
    await app.page.keyboard.press('Alt+ArrowLeft');
    await expect(app.button('Against Sleepy Marge')).toBeFocused();
    await expect(app.button('Back')).toHaveCount(0);

    await app.text('Show as a table').last().click();
    const tile = app.page
      .getByRole('group', { name: /each tile standing$/ })
      .getByRole('button', { name: '2' });
    await tile.focus();
    const scroll = await scrolled();
    expect(scroll).toBeGreaterThan(0);
    await tile.press('Enter');
    await app.button('Remove the filter Tile 2 standing').waitFor();
    await app.page.evaluate(() => dispatchEvent(new MouseEvent('mouseup', { button: 3 })));
    await expect(tile).toBeFocused();
    await expect.poll(scrolled).toBe(scroll);

    await test.step('a point leads to its rounds, and a tab undoes its period', async () => {
      await clickMark(app, marksOf(app, 'Average score by quarter', 'dot').last());
      const { days } = plainStatistics(facts, { ...ALL, since: firstOfMonth(2025, 3) });
      await expect(app.text(`${sumOf(days, (day) => day.rounds)} rounds fit.`)).toBeVisible();
      await app.press('Overview');
      await expect(app.headline('Rounds played').first()).toHaveText(number(TEN_YEARS_OF_ROUNDS));
    });

    await test.step('the mouse picks two days in either order', async () => {
      const [last] = plainHistory(facts, { ...LATEST, filter: monthOf(2019, 2) });
      await app.press('History');
      await app.select('Go to a month', 'March 2019');
      await expect(firstGame(app)).toHaveText(when(last));
      await app.select('Period', 'A month or dates…');
      await app.select('Year of the calendar', '2019');
      await app.select('Month of the calendar', 'January');
      await app.button('Next month').dblclick();
      await app.press('31 March', '1 March', 'Show');
      await expect(app.button('Remove the filter March 2019')).toBeVisible();
      await expect(firstGame(app)).toHaveText(when(last));
    });

    await test.step('the keys alone pick dates years apart', async () => {
      await app.select('Period', 'A month or dates…');
      await app.button('1 March').focus();
      for (const [key, day] of [
        ['ArrowLeft', '28 February'],
        ['Enter', '28 February'],
        ['Shift+PageUp', '28 February'],
        ['PageUp', '28 January'],
        ['Home', '22 January'],
        ['Space', '22 January'],
      ]) {
        await app.page.keyboard.press(key);
        await expect(app.button(day)).toBeFocused();
      }
      const dates = dayRange(firstOfMonth(2018, 0) + 21, firstOfMonth(2019, 2) - 1);
      await expect(app.dialog().getByRole('status')).toHaveText(`${dates} 403 days`);
      await app.page.keyboard.press('Tab');
      await app.page.keyboard.press('Enter');
      await expect(app.button(`Remove the filter ${dates}`)).toBeVisible();
    });

    await test.step('one day is a period, and so is a month at one press', async () => {
      await app.select('Period', 'A month or dates…');
      await app.press('9 January', 'Show');
      await expect(chosen(app, 'Period')).toHaveText('9 Jan 2018');
      await app.select('Period', 'A month or dates…');
      await app.press('Oct');
      await expect(chosen(app, 'Period')).toHaveText('October 2018');
    });
  });
});
