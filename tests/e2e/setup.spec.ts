import type { App } from './support/app.ts';
import { violationsInBothThemes } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { storedGame } from './support/play.ts';

const radio = (app: App, name: string) => app.page.getByRole('radio', { name, exact: true });
const player = (app: App, seat: number) => app.page.getByLabel(`Player ${seat}`, { exact: true });
const scrollsBy = (app: App) =>
  app.page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);

test('a named game takes one press, stays in step with the options, and is explained', async ({
  app,
}) => {
  await app.resize(720, 540);
  await app.press('More ways to play');
  await expect(radio(app, 'Classic')).toBeChecked();
  await expect(app.page.getByRole('radio')).toHaveCount(6);
  for (const name of ['Say what you see', 'Full house', 'Out at 45', 'Pub round']) {
    await radio(app, name).click();
    expect(await scrollsBy(app), name).toBe(0);
  }
  await expect(app.text('Marge has taken a seat')).toBeVisible();
  await app.press('Options');
  await expect(app.page.getByRole('switch', { name: 'A shut box wins outright' })).toBeChecked();

  await radio(app, 'Digits').click();
  await expect(radio(app, 'Pub round')).not.toBeChecked();
  await radio(app, 'Knockout').click();
  await expect(app.text('Digits are played only in Rounds')).toBeVisible();
  await expect(radio(app, 'Out at 45')).toBeChecked();
  await app.press('Start', 'Roll two dice');
  expect((await storedGame(app)).header).toMatchObject({
    format: { kind: 'knockout' },
    seats: [{ name: 'Player' }, { id: 'marge' }],
  });

  await app.menu('help');
  await expect(app.text('Out at 45: Player and Marge.')).toBeVisible();
  await app.text('Classic rules: look at others').click();
  await radio(app, 'Digits').click();
  await app.page.getByRole('switch', { name: 'One die compulsory' }).click();
  await expect(app.text('as one number: here, 27.')).toBeVisible();
  await expect(app.text('A big tile keeps you two dice')).toBeVisible();
  await expect(app.text('In digits, every tile counts')).toBeVisible();
});

test('eight sit in the order chosen, and are remembered past a Solo game', async ({ app }) => {
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  await app.resize(720, 540);
  await app.openOptions();
  await radio(app, 'Friends').click();
  for (const [index, name] of names.entries()) {
    if (index >= 2) await app.press('Add a player');
    await player(app, index + 1).fill(name);
  }
  await app.press('Add Marge');
  await expect(app.button(/^Add /)).toHaveCount(0);
  await radio(app, 'Sleepy').click();
  await app.press('Move player 1 down', 'Move Marge up');
  // The focus goes with her.
  await app.page.keyboard.press('Enter');
  await app.select('Length', '3 rounds');
  await expect(app.button('Start')).toBeInViewport({ ratio: 1 });
  await radio(app, 'Classic').scrollIntoViewIfNeeded();
  await expect(app.button('Start')).toBeInViewport({ ratio: 1 });
  expect(await violationsInBothThemes(app)).toEqual([]);
  await app.press('Start', 'Roll two dice');
  const { header } = await storedGame(app);
  expect(header.format).toEqual({ kind: 'totals', rounds: 3 });
  expect(header.seats.map((seat) => seat['name'] ?? seat['mood']).join()).toBe(
    'Bo,Ada,Cy,Di,Ed,sleepy,Flo,Gus',
  );

  await app.page.keyboard.press('Alt+ArrowLeft');
  for (const name of ['Solo', 'Full house']) await radio(app, name).click();
  await app.press('Start');
  await expect(app.tile(12)).toBeVisible();
  await app.press('Home');
  await app.openOptions();
  await radio(app, 'Friends').click();
  await expect(player(app, 1)).toHaveValue('Bo');
  await expect(player(app, 7)).toHaveValue('Flo');
  await expect(radio(app, 'Sleepy')).toBeChecked();
  await expect(app.page.getByRole('combobox', { name: 'Length' })).toHaveValue('3 rounds');
});

test('a start that is cancelled changes nothing', async ({ app }) => {
  await app.startWith({ options: ['Friends', 'Pub round'], names: ['Ada', 'Bo'] });
  await app.press('Roll two dice', 'Home');
  const before = await app.call('readSettings');

  await app.startWith({ options: ['Out at 45'], names: ['Cy', 'Di'], code: 'shut-the-box:9' });
  await expect(app.page.getByRole('textbox', { name: 'Box code' })).toBeFocused();
  await app.page.getByRole('textbox', { name: 'Box code' }).clear();
  await app.press('Start', 'Keep it');
  await expect(player(app, 1)).toHaveValue('Cy');
  await expect(app.button('Your usual')).toHaveAccessibleDescription('Ada and Bo · Pub round');
  expect(await app.call('readSettings')).toEqual(before);
});

test('How to play explains the game being set up, and Back finds it as it was left', async ({
  app,
}) => {
  await app.openOptions();
  await radio(app, 'Friends').click();
  await player(app, 1).fill('Ada');
  for (const name of ['Pub round', 'Digits']) await radio(app, name).click();
  await app.page.getByRole('textbox', { name: 'Box code' }).fill('pub66');
  await app.menu('help');
  await expect(app.text('Pub round: Ada and Player 2.')).toBeVisible();
  await expect(app.text('as one number: here, 27.')).toBeVisible();

  await app.press('Back');
  await expect(player(app, 1)).toHaveValue('Ada');
  await expect(radio(app, 'Digits')).toBeChecked();
  await expect(app.page.getByRole('textbox', { name: 'Box code' })).toHaveValue('pub66');
  await app.press('Home', 'More ways to play');
  await expect(radio(app, 'Classic')).toBeChecked();
});
