import { MATCH } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';
import { touchScreen } from './support/fingers.ts';
import { plugIn } from './support/gamepad.ts';
import { onCode, playOn, skipAhead } from './support/play.ts';

const AFTER_A_ROLL = { until: ({ actions }) => actions.length === 1 };

test('a gamepad alone plays a match from Home, and works dialogs and Settings', async ({ app }) => {
  // A pad cannot type a code, so the match is begun for it. This one is short, and has a single die.
  const game = await skipAhead(app, onCode(MATCH, 'pub2323'), AFTER_A_ROLL);
  await app.press('Home');
  const pad = await plugIn(app);
  const settings = async () => (await app.call('readSettings')).value;

  await pad.press('Start');
  await pad.choose(app.page.getByRole('radio', { name: 'Seldom' }));
  await pad.choose(app.page.getByRole('combobox', { name: 'Zoom' }));
  await pad.press('up', 'A');
  await pad.reach(app.page.getByRole('slider'));
  await pad.press('left', 'B');
  expect(await settings()).toMatchObject({ talk: 'quiet', zoom: 0.9, volume: 55 });
  await pad.choose(app.button('Play Marge'));
  await pad.reach(app.button('Abandon and start'));
  await pad.choose(app.button('Keep it'));
  await expect(app.dialog()).toHaveCount(0);
  await pad.choose(app.button(/^Resume/));

  // A on the main button, straight after X, is no bounce. Nor is X after A.
  let last: 'A' | 'X' | 'Y' = 'X';
  await playOn(app, game, {
    presser: {
      async tile(tile) {
        await pad.choose(app.tile(tile));
        last = 'A';
      },
      async button(name) {
        await expect(app.button(name)).toBeEnabled();
        await pad.press((last = name === 'Roll one die' ? 'Y' : last === 'X' ? 'A' : 'X'));
      },
    },
  });
  await expect(app.region('Result')).toBeVisible();
  await pad.choose(app.button('Review'));
  await app.region('Turn by turn').waitFor();
  await expect(app.page.locator('button:focus-visible')).toHaveCount(1);
  await pad.press('B');
  await expect(app.region('Result')).toBeVisible();

  await pad.choose(app.button('Home'));
  await pad.choose(app.button('Friends'));
  // The first has the ring already, so A on it at once would be a bounce.
  for (const seat of [2, 1]) await pad.choose(app.role('combobox', `Player ${seat}`));
  await pad.choose(app.button('Start'));
  await expect(app.text('B’s turn to roll.')).toBeVisible();
});

test('a finger plays a match and reads a chart, with a thumb resting on the screen', async ({
  app,
}) => {
  const game = await skipAhead(app, onCode(MATCH, 'pub467'), AFTER_A_ROLL);
  const hand = await touchScreen(app);
  await hand.tap(app.button('Home'), { times: 2 });
  await hand.rest(4, 300);
  await hand.tap(app.button(/^Resume/));
  await playOn(app, game, {
    presser: {
      tile: (tile) => hand.tap(app.tile(tile), { times: 2 }),
      async button(name) {
        await expect(app.button(name)).toBeEnabled();
        const target = name === 'Roll two dice' ? app.page.locator('.baize') : app.button(name);
        await hand.tap(target, { times: 2, at: 0.2 });
      },
    },
  });
  await expect(app.region('Result')).toBeVisible();

  await hand.tap(app.button('Home'));
  await hand.tap(app.button('Statistics'));
  const chart = app.page.getByRole('img', { name: /each tile standing$/ });
  await chart.locator('svg').waitFor();
  await hand.drag(300, 500, 250);
  const scrolled = () => app.page.getByRole('main').evaluate(({ scrollTop }) => scrollTop);
  await expect.poll(scrolled).toBeGreaterThanOrEqual(240);
  expect(await scrolled()).toBeLessThan(400);
  await hand.tap(chart);
  await expect(chart.locator('[aria-label="tip"]')).toContainText('Tile');
  await hand.lift();
  await hand.tap(chart, { at: 0.9 });
  await expect(chart.locator('[aria-label="tip"]')).toContainText('Tile 9');
  await hand.tap(app.button('See in History'));
  await expect(app.button('Remove the filter Tile 9 standing')).toBeVisible();
});
