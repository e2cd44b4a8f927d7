import { join } from 'node:path';
import { TALE_NOTICED_MS } from '../../renderer/services/play/pace.ts';
import { TALES } from '../../renderer/words/marge/tales/index.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { byKeyboard, finish, onCode } from './support/play.ts';

const card = (app: App) => app.region('Marge’s tale');
const finishMatch = (app: App) => finish(app, onCode(MATCH, 'pub66'), { presser: byKeyboard(app) });

async function heardIn(app: App) {
  const { value } = await app.call('readHeard');
  return TALES.filter(({ id }) => `tale:${id}` in value).map(({ title }) => title);
}

test('a tale follows each match, is told once, and travels with a backup', async ({
  ownApp: app,
  launch,
  scratch,
}) => {
  await finishMatch(app);
  await expect(card(app)).toContainText('The Corner Table');
  await expect(app.button('Play again')).toBeFocused();
  await expect.poll(() => heardIn(app)).toEqual(['The Corner Table']);
  await app.press('Review', 'Back');
  await expect(card(app)).toContainText('The Corner Table');

  await app.call('saveSettings', { talk: 'silent' });
  await finishMatch(app);
  await app.button('Hear a tale').waitFor();
  await expect(card(app)).toBeHidden();
  await app.press('Hear a tale');
  await expect(app.dialog('One Small Sherry, 1962')).toContainText('seen it in a trifle');
  await app.page.keyboard.press('Escape');
  await expect(app.button('Play again')).toBeFocused();

  await finish(app, onCode(SOLO, 'marge1962'));
  await expect(app.page.locator('tale-card')).toHaveCount(0);
  const backup = join(scratch, 'backup.sqlite');
  await app.willChooseFile(backup);
  await app.call('backUp');
  await app.quit();

  const other = await launch(join(scratch, 'other'));
  await other.press('Statistics', 'Your data');
  await other.willChooseFile(backup);
  await other.button(/^Import/).click();
  await other.press('OK', 'Home', 'Your corner');
  await expect(other.button(/^Marge’s tales/)).toHaveAccessibleDescription('2 heard');
  await other.button(/^Marge’s tales/).click();
  await expect(other.page.getByRole('navigation').getByRole('button')).toHaveText([
    'The Corner Table 1962',
    'One Small Sherry 1962',
  ]);
  await other.button('Earlier').press('Enter');
  await expect(other.page.getByRole('article')).toContainText('I was nineteen');
  await expect(other.button('Earlier')).toBeFocused();
  await expect(other.text('38 more to come')).toBeVisible();
});

test('the longest tale covers nothing in any window, and unshown it is not heard', async ({
  ownApp: app,
}) => {
  const lengthOf = ({ paragraphs }) => paragraphs.join().length;
  const [longest] = TALES.toSorted((one, other) => lengthOf(other) - lengthOf(one));
  const earlier = TALES.slice(0, TALES.indexOf(longest)).map(({ id }) => `tale:${id}`);
  await app.call('saveHeard', earlier);
  await app.resize(720, 540);
  await finishMatch(app);
  await app.button('Hear a tale').waitFor();
  await app.stopClock();
  await app.page.clock.runFor(2 * TALE_NOTICED_MS);
  expect(await heardIn(app)).toHaveLength(earlier.length);
  await app.page.clock.resume();

  async function expectClear(isShown: boolean) {
    const piece = isShown ? card(app) : app.button('Hear a tale');
    await expect(piece).toBeInViewport({ ratio: 1 });
    await app.settle();
    const ours = await piece.boundingBox();
    const others = [app.region('Result'), app.region('Scores'), app.page.locator('.prompt')];
    for (const other of [...others, app.button('Review'), app.button('Play again')]) {
      const { x, y, width, height } = await other.boundingBox();
      const isBeside = ours.x + ours.width <= x || x + width <= ours.x;
      const isAboveOrBelow = ours.y + ours.height <= y || y + height <= ours.y;
      expect(isBeside || isAboveOrBelow, String(other)).toBe(true);
    }
  }
  await expectClear(false);
  await app.resize(1120, 750);
  await expectClear(true);
  expect(await axeViolations(app)).toEqual([]);
  await app.resize(720, 900);
  await expectClear(false);

  await app.call('saveSettings', { zoom: 2, odds: true });
  await finishMatch(app);
  await app.resize(1120, 720);
  await expectClear(false);
  expect(await axeViolations(app)).toEqual([]);
});
