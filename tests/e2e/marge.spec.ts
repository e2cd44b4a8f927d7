import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, reachMargesTurn, storedGame } from './support/play.ts';

test('on Marge’s turn the tiles are hers, a dialog holds her, and a button hurries her', async ({
  ownApp: app,
}) => {
  await reachMargesTurn(app);
  await expect(app.region('Scores')).toContainText('To beat: 10');
  await expect(app.tile(5)).toBeDisabled();

  const moves = await app.storedActions();
  await app.press('Settings');
  await app.dialog().waitFor();
  await app.page.clock.runFor(60_000);
  expect(await app.storedActions()).toEqual(moves);

  await app.press('Close', 'Hurry Marge');
  await app.page.clock.runFor(1500);
  await expect(app.text('Marge takes round 1, 0 to 10.')).toBeVisible();
});

test('she keeps company in Solo, gives the hint and has a line on the Review, until made silent', async ({
  app,
}) => {
  const herWords = app.text(/^Marge: /);
  await app.start('Solo', 'marge1962');
  await expect(herWords).toBeAttached();
  await app.press('Roll two dice', 'Hint');
  await expect(app.region('Hint')).toContainText(/Shut 1\s\+\s9\s*Marge: “.*100%.*97%/);

  await app.choose('Never');
  await expect(app.region('Hint')).toContainText('The next roll fits 100% of the time');
  await expect(herWords).toHaveCount(0);

  await app.choose('Seldom');
  await finish(app, await storedGame(app));
  await expect
    .poll(() => app.announcements())
    .toContainEqual(expect.stringMatching(/^Marge says: /));
  await app.press('Review');
  await expect(app.text('Costliest decisions')).toBeVisible();
  await expect(herWords).toHaveCount(1);
  await app.menu('settings');
  await app.page.getByRole('radio', { name: 'Never' }).click();
  await app.press('Close');
  await expect(herWords).toHaveCount(0);
});

test('what she has said outlives the page', async ({ app }) => {
  const beGreeted = async (each: App) => {
    await each.press('Play Marge');
    await expect(each.text(/^Marge: /)).toBeAttached();
  };
  await beGreeted(app);
  const { value: before } = await app.call('readHeard');
  await app.press('Home');
  await app.page.reload();
  await beGreeted(app);
  const { value: after } = await app.call('readHeard');
  expect([Object.values(before), Object.values(after).length]).toEqual([[1], 2]);
  expect(after).toMatchObject(before);
});
