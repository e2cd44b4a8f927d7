import { KNOCKOUT } from '../../shared/formats/index.ts';
import { seatOf, standingsOf } from '../../shared/rules/game.ts';
import { scoreIn } from '../../shared/rules/scores.ts';
import { seatName } from '../../renderer/words/names.ts';
import '../catalogues.ts';
import { gameAfter, HAND_OF, MATCH, onOwnDice } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, onCode, playOn, skipAhead, storedGame } from './support/play.ts';
import { company, DIGITS, midRound } from './support/tour-seats.ts';

const cells = (app: App, row: number) =>
  app.region('Scores').getByRole('row').nth(row).getByRole('cell');

test('a Knockout for eight is resumed from the store, won, and placed in its Review', async ({
  app,
}) => {
  const header = company(8, KNOCKOUT);
  const skipped = await skipAhead(app, onCode(header, 'pub66'), { until: midRound(2) });
  await playOn(app, skipped, { until: ({ actions }) => actions.length > skipped.actions.length });
  await app.settle();
  const slate = await app.region('Scores').ariaSnapshot();

  await app.page.reload();
  await expect.poll(() => app.region('Scores').ariaSnapshot()).toBe(slate);
  await expect(app.page.getByRole('group', { name: /^Bartholomew.*’s box$/ })).toBeVisible();

  const finished = await finish(app, await storedGame(app));
  const standings = standingsOf(finished).sort((one, other) => one.place - other.place);
  const nameOf = (standing) => seatName(seatOf(header, standing));
  await expect(app.region('Result').getByRole('heading')).toHaveText(
    `${nameOf(standings[0])} wins`,
  );
  for (const { seat } of standings)
    await expect(cells(app, seat).first()).toContainText(String(scoreIn(finished.hands, 1, seat)));

  await app.press('Review');
  await expect(app.region('How it ended')).toContainText(/It turned in round \d, on Zoë/);
  const placings = app.region('How it ended').getByRole('listitem');
  await expect(placings).toContainText(standings.map(nameOf));
  await expect(placings).toContainText(
    standings.map(({ place, tally, outAfter }) =>
      place === 1 ? `Total ${tally}` : `Out in round ${outAfter}`,
    ),
  );
});

test('the slate and the box say who missed a round, and who is next', async ({ app }) => {
  const header = onOwnDice(company(3, { kind: 'rounds', wins: 2, outright: true }));
  await skipAhead(app, gameAfter(header, ...HAND_OF[0]), { until: () => true });
  await expect(cells(app, 3).first()).toContainText('did not play');
  await expect(app.page.getByRole('rowheader', { name: /next to play/ })).toContainText('Barth');
  await expect(app.text(/^Next: Bartholomew/).last()).toBeVisible();

  const baize = () =>
    app.page.locator('.cloth').evaluate((cloth) => getComputedStyle(cloth).backgroundColor);
  const snip = await app.page
    .getByRole('row', { name: /^Bartholomew/ })
    .evaluate((row) => getComputedStyle(row).backgroundColor);
  expect(await baize()).not.toBe(snip);
  await app.press('Next round');
  await expect.poll(baize).toBe(snip);
});

test('the longest scores of a match in digits stay in their cells', async ({ app }) => {
  await app.resize(720, 540);
  const game = gameAfter(onOwnDice({ ...MATCH, rules: DIGITS }), ...HAND_OF[43], ...HAND_OF[42]);
  await skipAhead(app, game, { until: () => true });
  await expect(cells(app, 1)).toContainText(['13456789', '3456789']);
  await app.settle();
  const spills = await cells(app, 1).evaluateAll((all) =>
    all.map((cell) => cell.scrollWidth > cell.clientWidth),
  );
  expect(spills).toEqual([false, false]);
});

test('the narrowest slate keeps the whole tag of a friend named Marge', async ({ app }) => {
  await app.resize(720, 540);
  const header = company(8, { kind: 'rounds', wins: 2, outright: true }, DIGITS);
  await skipAhead(app, onCode(header, 'pub66'), { until: midRound(3) });
  const friend = app.region('Scores').getByRole('rowheader', { name: 'marge (friend)' });
  await app.settle();
  const cell = await friend.boundingBox();
  const tag = await friend.getByText('(friend)').evaluate((element) => {
    const text = document.createRange();
    text.selectNodeContents(element);
    return text.getBoundingClientRect().right;
  });
  expect(tag).toBeLessThanOrEqual(cell.x + cell.width);
});

test('the header names every house rule, and the slate heads no round that cannot come', async ({
  app,
}) => {
  await app.resize(900, 640);
  const rules = { ...DIGITS, oneDie: 'tiles-forced' } as const;
  const header = onOwnDice(company(3, { kind: 'rounds', wins: 1, outright: true }, rules));
  await skipAhead(app, gameAfter(header, ...HAND_OF[43].slice(0, 2)), { until: () => true });
  const name = app.page
    .getByRole('heading', { level: 1 })
    .getByText(/Digit scoring, one die compulsory$/);
  const isCut = await name.evaluate(
    (span) =>
      span.scrollHeight > span.clientHeight + 2 ||
      span.parentElement.scrollWidth > span.parentElement.clientWidth,
  );
  expect(isCut).toBe(false);
  await expect(app.region('Scores').getByRole('columnheader', { name: /^Round/ })).toHaveCount(1);
});

test('zoomed in, the room does not cover the prompt or the main button', async ({ app }) => {
  await app.press('Solo');
  await app.page.setViewportSize({ width: 400, height: 540 });
  await app.settle();
  const foot = app.page.locator('table-screen .foot');
  const clip = await foot.boundingBox();
  const seen = await app.page.screenshot({ clip });
  await foot.evaluate((element) => (element.style.visibility = 'hidden'));
  expect(seen.equals(await app.page.screenshot({ clip }))).toBe(false);
});
