import { recordOf } from '../../shared/rules/game.ts';
import { MATCH, perfectGame } from '../shared/known-games.ts';
import { expect, test } from './support/fixtures.ts';
import { finish, onCode, reachMargesTurn, storedGame } from './support/play.ts';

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
  await expect(app.region('Hint')).toContainText(/Shut 1\s\+\s9\s*Marge: “.*leaves the 9 standing/);

  await app.choose('Never');
  await expect(app.region('Hint')).toContainText('leaves the 9 standing');
  await expect(herWords).toHaveCount(0);
  await app.press('Have a word');
  await expect(herWords).toHaveCount(1);
  await app.shut(1, 9);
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

test('after two lost matches she offers to go easy, and help is not had unwarned', async ({
  app,
}) => {
  await app.call('saveGame', recordOf(perfectGame({ ...MATCH, id: crypto.randomUUID() })));
  await finish(app, onCode(MATCH, 'marge1962'));
  await expect(app.text(/Shall I have a sherry and go easy/)).toBeVisible();
  await app.press('Change mood');
  await expect(app.dialog().getByRole('button', { name: /^Sharp Marge/ })).toBeFocused();
  await app.page.keyboard.press('Escape');
  await app.button(/^Let Marge go easy/).click();
  const title = app.page.getByRole('heading', { level: 1 });
  await expect(title).toContainText('Round 1 Against Sleepy Marge');

  await app.press('Home');
  await expect(app.button('Play Marge')).toHaveAccessibleDescription('She is going easy');
  await app.press('Play Marge');
  await expect(title).toContainText('Against Sleepy Marge');
  await app.press('Odds');
  await expect(app.dialog()).toContainText('sets no personal best');
  await expect(app.region('Odds')).toHaveCount(0);
  await app.press('Help me');
  await expect(app.region('Odds')).toBeVisible();
});
