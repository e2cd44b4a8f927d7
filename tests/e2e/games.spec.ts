import { createHash } from 'node:crypto';
import { sealOf } from '../../shared/rules/box-code.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import {
  afterRound,
  byKeyboard,
  finish,
  onCode,
  playOn,
  skipAhead,
  storedGame,
} from './support/play.ts';

const scores = (app: App) => app.region('Scores').locator('tbody td');

test('plays three known games perfectly, and Statistics agree, after a restart too', async ({
  ownApp: app,
  launch,
}) => {
  await app.start('Solo', ' Marge-1962 ');
  await playOn(app, onCode(SOLO, 'marge1962'), { presser: byKeyboard(app) });
  await expect(app.region('Result')).toContainText('Total 55');
  await expect(scores(app)).toHaveText(['10', '7', '18', '6', '14']);

  await finish(app, onCode(MATCH, 'marge1962'));
  await expect(app.region('Result')).toContainText('You 0, Marge 3');
  await expect(scores(app)).toHaveText(['10', '0won', '7', '2won', '18', '1won', '', '', '', '']);

  const tied = await skipAhead(app, onCode(MATCH, 'pub66'), { until: afterRound(1) });
  await expect(app.text('Round 1 is tied at 21, and counts for nobody.')).toBeVisible();
  await finish(app, tied);
  await expect(app.region('Result')).toContainText('You 3, Marge 2');
  await expect(scores(app)).toHaveText([
    '21',
    '21',
    '0won',
    '20',
    '10',
    '4won',
    '11',
    '0won',
    '5won',
    '16',
    '11won',
    '22',
  ]);
  await app.press('Home');

  async function expectFigures(running: App) {
    await expect(running.text('3 games played')).toBeVisible();
    await expect(running.region('Matches won').getByRole('definition')).toHaveText(['1', '1']);
    await running.press('Statistics');
    await expect(running.headline('Rounds played').first()).toHaveText('14');
    await expect(running.headline('Average score').first()).toHaveText(
      ((55 + 35 + 58) / 14).toFixed(2),
    );
    await expect(running.headline('Boxes shut').first()).toHaveText('1');
    // A given code can be rehearsed, so it sets no personal best.
    await expect(running.headline('Best Solo total').first()).toHaveText('–');
    await expect(running.headline('Against Sharp Marge')).toHaveText([
      '1–1',
      'matches won–lost',
      'Rounds 3–5, 1 tied',
      'Wins in a row: 1 now, 1 at best',
    ]);
  }
  await expectFigures(app);
  await app.quit();
  await expectFigures(await launch());
});

test('tiles and the Shut button show the selection, and what cannot be used', async ({ app }) => {
  await app.start('Solo', 'marge1962');
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Round 1 of 5');
  await expect(app.button('Roll one die')).toHaveCount(0);
  await app.press('Roll two dice', 'Tile 9');
  await expect(app.dice).toHaveAccessibleName('Dice: 4 and 6');
  await expect(app.text('Selected 9 of 10: 1 under.')).toBeVisible();
  await expect(app.button('Shut')).toBeDisabled();
  await app.press('Tile 1');
  await expect(app.tile(1)).toHaveAttribute('aria-pressed', 'true');
  await app.press('Shut', 'Roll two dice');

  await expect(app.tile(9)).toBeDisabled();
  await expect(app.tile(2)).toHaveAccessibleDescription('fits no combination');
  await app.choose('Dim tiles that cannot be used');
  await expect(app.tile(2)).toHaveAccessibleDescription('');
});

test('shows the seal from the start, and a random code only at the end', async ({ app }) => {
  await app.press('Solo', 'Roll two dice');
  const { header } = (await app.call('overview', 0)).value.unfinished[0];
  await app.menu('seal');
  await expect(app.dialog()).toContainText(
    createHash('sha256').update(header.dice.code).digest('hex'),
  );
  await expect(app.dialog()).not.toContainText(header.dice.code);
  await app.press('OK');

  await finish(app, await storedGame(app));
  await app.press('Seal');
  await expect(app.dialog()).toContainText(header.dice.code);
  await app.press('OK', 'Play again');
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Round 1 of 5');
  await app.menu('seal');
  await expect(app.dialog()).toContainText('is shown when the game ends');
  await expect(app.dialog()).not.toContainText(sealOf(header.dice.code));
});

test('shows a first game’s tips, and again when Settings asks for them', async ({ app }) => {
  const tip = app.text(/Pick one tile or several/);
  await app.start('Solo', 'marge1962');
  await expect(app.text(/Whatever stays open is your score/)).toBeVisible();
  await app.press('Roll two dice');
  await expect(tip).toBeVisible();
  await app.shut(1, 9);
  await app.press('Roll two dice');
  await expect(app.button('Shut')).toBeVisible();
  await expect(tip).toHaveCount(0);
  await app.press('Settings', 'Show the first-game tips again', 'Close');
  await expect(tip).toBeVisible();
});

test('with the dice in the air the screen gives nothing away, and a tile lands them', async ({
  ownApp: app,
}) => {
  await skipAhead(app, onCode(SOLO, 'marge1962'), { until: ({ actions }) => actions.length === 8 });
  await app.choose('Relaxed');
  await app.stopClock();
  const before = await app.region('Scores').ariaSnapshot();
  await app.press('Roll two dice');
  await expect(app.page.getByRole('img', { name: 'Dice in the air' })).toBeVisible();
  await expect(app.page.getByRole('main')).not.toContainText(/No open tiles|Next round/);
  expect(await app.region('Scores').ariaSnapshot()).toBe(before);
  await app.tile(2).click();
  await expect(app.dice).toHaveAccessibleName('Dice: 5 and 4');
  await expect(app.text('No open tiles make 9. You score 10.')).toBeVisible();
  await app.page.clock.runFor(1000);
  await expect(app.button('Next round')).toBeEnabled();
});

test('Back retraces the way, by its button, Alt+Left and the mouse’s own', async ({ app }) => {
  await finish(app, onCode(SOLO, 'marge1962'));
  await app.press('Review');
  await app.region('Turn by turn').waitFor();
  const session = await app.page.context().newCDPSession(app.page);
  const ways = [
    () => app.press('Back'),
    () => app.page.keyboard.press('Alt+ArrowLeft'),
    async () => {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', {
          type,
          button: 'back',
          x: 9,
          y: 300,
          clickCount: 1,
        });
    },
  ];
  for (const goBack of ways) {
    await app.menu('help');
    await app.region('The rules').waitFor();
    await goBack();
    await app.region('Turn by turn').waitFor();
    await goBack();
    await expect(app.region('Result')).toContainText('Total 55');
    await app.press('Review');
    await app.region('Turn by turn').waitFor();
  }
});
