import { CLIPBOARD, expect, test } from './support/fixtures.ts';

/** The keys of each move, for the puzzle of 1 January 2027. */
const WAYS = [
  ['8', '7', '25', '9', '4', '36'],
  ['48', '5', '6', '7', '9', '10', '3'],
  ['-', '9', '10', '7', '34', '56', '2', '8'],
];

test(
  'a day’s puzzle is solved by keyboard, and keeps its place and its medals',
  CLIPBOARD,
  async ({ ownApp: app }) => {
    const { keyboard } = app.page;
    async function play(moves: string[]) {
      for (const move of moves)
        for (const key of [...move.split(''), 'Space']) await keyboard.press(key);
    }
    const rolls = (name: string) => app.page.getByRole('img', { name, exact: true });
    await app.page.clock.setFixedTime(new Date(2027, 0, 1, 12));
    await expect(app.button('Puzzle')).toHaveCount(0);
    await app.menu('puzzle');
    await expect(rolls('Rolls: 8, 7, 7, 9, 4, 9')).toBeVisible();
    await play(WAYS[0]);
    await expect(app.region('Result')).toContainText(/Gold.*1 day in a row.*Marge shut/s);
    await expect(app.button('Next box')).toBeFocused();

    await keyboard.press('Enter');
    await expect(rolls('Rolls: 12, 5, 6, 7, 9, 11, 3')).toBeVisible();
    await play(WAYS[1].slice(0, 3));
    await keyboard.press('ControlOrMeta+z');
    await expect(app.text('This one is for silver now.')).toBeVisible();
    await app.page.reload();
    await app.menu('puzzle');
    await expect(app.text('Selected 0 of 6.')).toBeVisible();
    await play(WAYS[1].slice(2));
    await expect(app.region('Result')).toContainText('Silver');

    await keyboard.press('Enter');
    await play(WAYS[2]);
    await expect(app.button('More rows')).toBeFocused();
    await app.press('Copy result');
    await expect
      .poll(() => app.clipboard())
      .toBe('🧩 Shut the Box, puzzle 2027-01-01. Streak: 1 day.\n1 🥇  2 🥈  3 🥇');

    await app.press('Calendar');
    await expect(app.button(/1 January 2027\. Puzzle: 2 gold and 1 silver/)).toBeFocused();
    await keyboard.press('ArrowLeft');
    await expect(app.button(/31 December 2026/)).toBeFocused();
    await keyboard.press('Enter');
    await expect(rolls('Rolls: 9, 6, 11, 9, 2, 5')).toBeVisible();
  },
);
