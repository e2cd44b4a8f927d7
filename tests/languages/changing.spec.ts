// One history, carried from German into French.
import { LANGUAGES, type Language } from '../../shared/language/languages.ts';
import { challengeLine } from '../../shared/rules/challenge.ts';
import { scoresOf } from '../../shared/rules/scores.ts';
import type { App } from '../e2e/support/app.ts';
import { CLIPBOARD, expect, test } from '../e2e/support/fixtures.ts';
import { phrasebookFor } from '../e2e/support/phrasebook.ts';
import { finish, onCode, storedGame } from '../e2e/support/play.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';

const GERMAN_SYSTEM = { environment: { LANGUAGE: 'de' } };

const heardIn = async (app: App) => (await app.call('readHeard')).value;

async function expectSpeaks(app: App, language: Language, menuItem: string) {
  await expect(app.page.locator('html')).toHaveAttribute('lang', LANGUAGES[language].tag);
  await expect
    .poll(() =>
      app.electron.evaluate(
        ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('statistics').label,
      ),
    )
    .toBe(menuItem);
  app.say = phrasebookFor(language);
}

test(
  'a game, what was heard and a challenge all carry from German into French',
  CLIPBOARD,
  async ({ launch, profile }) => {
    const first = await launch(profile, GERMAN_SYSTEM);
    await expectSpeaks(first, 'de', 'Statistik');
    await first.choose('Instant');

    await finish(first, onCode(MATCH, 'pub66'));
    await expect
      .poll(() => first.announcements())
      .toContainEqual(expect.stringMatching(/^Marge sagt: /));
    await first.press('Review', 'Hear a tale');
    await expect(first.dialog()).toContainText('Ich war neunzehn');
    await first.press('OK');

    const sent = await finish(first, onCode(SOLO, 'marge1962'));
    const line = challengeLine(sent.header.rules, 'marge1962', scoresOf(sent.hands, 1));
    await first.press('Copy challenge');
    await expect.poll(() => first.clipboard()).toBe(line);

    await first.press('Home');
    await first.start('Solo', 'pub66');
    await first.press('Roll two dice');
    await first.press('Settings');
    await first.select('Language', LANGUAGES.fr.name);
    await expectSpeaks(first, 'fr', 'Statistiques');
    await first.page.keyboard.press('Escape');
    await expect(first.text('Fermez des clapets qui font 10.')).toBeVisible();
    await first.shut(1, 9);
    await expect(first.text('Les clapets ouverts font 35.')).toBeVisible();
    await expect.poll(async () => (await storedGame(first)).actions.length).toBe(2);

    await first.press('Home');
    await first.button('Solo').waitFor();
    const heard = await heardIn(first);
    expect(Object.keys(heard)).toEqual(
      expect.arrayContaining(['tale:the-corner-table', expect.stringMatching(/^remark:\w{6}$/)]),
    );
    await first.quit();

    const second = await launch(profile, GERMAN_SYSTEM);
    await expectSpeaks(second, 'fr', 'Statistiques');
    await second.openFromCorner('Marge’s tales');
    await expect(second.page.getByRole('article')).toContainText('J’avais dix-neuf ans');
    expect(await heardIn(second)).toEqual(heard);
    await second.quit();

    // On X11 the clipboard ends with the app that wrote it, so the line is put back.
    const friend = await launch(`${profile}-friend`, { environment: { LANGUAGE: 'fr' } });
    await expectSpeaks(friend, 'fr', 'Statistiques');
    await friend.choose('Instant');
    await friend.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), line);
    await friend.page.keyboard.press('ControlOrMeta+v');
    const field = friend.role('textbox', 'Box code');
    await expect(field).toHaveAccessibleDescription(/^Un défi\s: battre 55\./);
    await field.press('Enter');
    await friend.press('Roll two dice');
    await finish(friend, await storedGame(friend));
    await expect(friend.region('Result')).toContainText('Défi égalé');
  },
);
