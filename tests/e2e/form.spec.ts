import { range } from '../../shared/lists.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { likeMarge } from '../shared/form/players.ts';
import { randomGame } from '../shared/random-games.ts';
import { expect, test } from './support/fixtures.ts';

test('Form gives a title for play, names the habit in the way, and leads to Practice', async ({
  app,
}) => {
  const policy = likeMarge('chatty');
  for (const seed of range(1, 7)) {
    const game = randomGame(seed, {
      rules: CLASSIC,
      mode: 'solo',
      dice: 'random',
      help: 0,
      policy,
    });
    await app.call('saveGame', recordOf(game));
  }
  await app.press('How to play', 'Home');
  await app.openFromCorner('Form');
  await expect(app.region('Where you stand')).toContainText(/Provisional\s+Dark Horse/);
  await expect(app.region('House titles').locator('[aria-current=true]')).toContainText(
    /Dark Horse\s+Like Chatty Marge\s+You/,
  );
  await expect(app.region('The way to Old Hand')).toContainText('one die too early');
  await app.button('Practice').press('Enter');
  await app.region('Exercise').waitFor();
  await app.press('Back');
  await expect(app.region('Where you stand')).toContainText('Marge:');
  await app.menu('settings');
  await app.page.getByRole('radio', { name: 'Never' }).check();
  await app.press('Close');
  await expect(app.region('Where you stand')).not.toContainText('Marge:');
});
