import { phrasebookFor } from '../e2e/support/phrasebook.ts';
import { afterRound, onCode, playOn } from '../e2e/support/play.ts';
import { MATCH } from '../shared/known-games.ts';
import { expect, test, type Desktop } from './support/desktop.ts';
import { startOrca } from './support/orca.ts';

/** Opens the app under Orca. Its keys are pressed as a listener does: each waits for its answer. */
async function listen(desktop: Desktop, language = 'en') {
  const unheard = await desktop.launch();
  // At this pace the most lines arrive together.
  await unheard.choose('Instant');
  await unheard.call('saveSettings', { language });
  await unheard.quit();

  const spoken = await startOrca(desktop);
  async function hear(answer: string | RegExp, act: () => unknown) {
    const before = spoken().length;
    await act();
    await expect.poll(() => spoken().slice(before)).toMatch(answer);
  }
  const press = (key: string, answer: string | RegExp) => hear(answer, () => desktop.press(key));
  const app = await desktop.launch();
  // What Orca says of a new page depends on how soon it loaded. After a Tab it is ready.
  await expect(async () => {
    desktop.press('Tab');
    await expect.poll(spoken, { timeout: 3000 }).toMatch(/tab .*push button/);
  }).toPass();
  return { app, spoken, hear, press };
}

/** It starts from a dialog's button, where Orca is in the mode in which digits jump to headings. */
async function startMatch({ app, spoken, hear, press }: Awaited<ReturnType<typeof listen>>) {
  await hear('Box code entry', () => app.openCodeDialog());
  await hear('gives the same dice', () => app.page.getByRole('textbox').fill('marge1962'));
  await hear('Play Marge push button', () => app.button('Play Marge').focus());
  await expect
    .poll(() =>
      spoken()
        .match(/\w+ mode/g)
        ?.at(-1),
    )
    .not.toBe('Focus mode');
  await press('Return', /Round 1\. Your turn\..*Marge says: /);
}

test('a round is played by the digit keys, and all of it is spoken once, in order', async ({
  desktop,
}) => {
  const listener = await listen(desktop);
  const { app, spoken, press } = listener;
  await startMatch(listener);
  await playOn(app, onCode(MATCH, 'marge1962'), {
    until: afterRound(1),
    presser: {
      button: (name) =>
        name === 'Shut' ? press('Return', 'You shut') : press('space', 'You roll'),
      tile: (tile) => press(String(tile), 'Selected'),
    },
  });
  await expect.poll(spoken).toContain('You 0, Marge 1.');

  const play = /(You|Marge) (rolls?|shuts?|scores?|takes) [^.]*\.|Selected \d+/g;
  const script = [
    ['You roll 4 and 6: 10.', 'Selected 1', 'Selected 10', 'You shut 1 and 9.'],
    ['You roll 1 and 2: 3.', 'Selected 3', 'You shut 3.'],
    ['You roll 5 and 6: 11.', 'Selected 5', 'Selected 11', 'You shut 5 and 6.'],
    ['You roll 6 and 5: 11.', 'Selected 4', 'Selected 11', 'You shut 4 and 7.'],
    ['You roll 5 and 4: 9.', 'You score 10.'],
    ['Marge rolls 4 and 5: 9.', 'Marge shuts 9.'],
    ['Marge rolls 1 and 5: 6.', 'Marge shuts 6.'],
    ['Marge rolls 3 and 6: 9.', 'Marge shuts 1 and 8.'],
    ['Marge rolls 5 and 6: 11.', 'Marge shuts 4 and 7.'],
    ['Marge rolls 5 and 5: 10.', 'Marge shuts 2, 3 and 5.'],
    ['Marge shuts the box, and scores 0! Marge takes round 1, 0 to 10.'],
  ];
  // Her remarks vary with the game's id, and may use the table's own words.
  const lines = await app.announcements();
  const remarks = lines.filter((line) => line.startsWith('Marge says: '));
  const ending = lines.slice(lines.findIndex((line) => line.includes('You roll 5 and 4')));
  expect(ending.at(-1)).toBe(remarks.at(-1));
  await expect.poll(spoken).toContain(ending.join(' '));
  const unremarked = remarks.reduce((text, remark) => text.replace(remark, ''), spoken());
  expect(unremarked.match(play)).toEqual(script.flat());
});

test('S reads out the position and the score, and digits still play after a dialog', async ({
  desktop,
}) => {
  const listener = await listen(desktop);
  const { app, hear, press } = listener;
  await startMatch(listener);
  await press('space', 'You roll 4 and 6');
  const position = /Round 1\..*1, 2, 3, 4, 5, 6, 7, 8 and 9.*You 0, Marge 0\./;
  await press('s', position);
  await press('s', position);

  for (const [place, digit] of [
    ['Settings', '3'],
    ['Tile 1', '7'],
  ]) {
    await hear(place, () => app.button(place).focus());
    await hear(/sealed before the first move.*Browse mode/, () => app.menu('seal'));
    await press('Escape', new RegExp(`${place} .*Focus mode`));
    await press(digit, `${digit}. Selected`);
  }
});

test('in German, the page says so, and the moves are spoken in German', async ({ desktop }) => {
  const { app, hear, press } = await listen(desktop, 'de');
  app.say = phrasebookFor('de');
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'de');

  // The names of the roles are Orca's own, and its desktop is English.
  await hear('Boxcode entry', () => app.openCodeDialog());
  await hear('dieselben Würfel', () => app.page.getByRole('textbox').fill('marge1962'));
  await hear('Gegen Marge push button', () => app.button('Play Marge').focus());
  await press('Return', /Runde 1\. Du bist dran\..*Marge sagt: /);
  await press('space', 'Du würfelst 4 und 6: 10.');
  await press('1', '1 von 10 gewählt: 9 zu wenig.');
  await press('9', '10 von 10 gewählt: bereit zum Schließen.');
  await press('Return', 'Du schließt 1 und 9.');
  await press('space', 'Du würfelst 1 und 2: 3.');
  await press('s', /Runde 1\..*2, 3, 4, 5, 6, 7 und 8.*Du 0, Marge 0\./);
});

test('the digits reach Practice too', async ({ desktop }) => {
  const { app, hear } = await listen(desktop);
  await hear('Statistics push button', () => app.button('Statistics').focus());
  await hear('Focus mode', () => app.menu('practice'));
  await app.page.evaluate(() => addEventListener('keydown', ({ key }) => (window['heard'] = key)));
  desktop.press('3');
  await expect.poll(() => app.page.evaluate(() => window['heard'])).toBe('3');
});

for (const [route, start] of Object.entries({
  'npm start': 'scripts/start.mjs',
  'the npm command': 'scripts/shut-the-box.mjs',
})) {
  test(`the window announces the app’s name, from ${route}`, async ({ desktop }) => {
    const spoken = await startOrca(desktop);
    desktop.start(process.execPath, start, `--user-data-dir=${desktop.home}/profile`);
    await expect.poll(spoken).toContain('Shut the Box frame');
    // Orca falls back on this name whenever the window is shown before its page has loaded.
    expect(String(desktop.run('orca', '--list-apps'))).toMatch(/pid: +\d+ +Shut the Box /);
  });
}
