// A message that is missing, or lacks an argument, throws in the page, which fails any test.
import { LANGUAGES, type Language } from '../../shared/language/languages.ts';
import { t } from '../../shared/language/translate.ts';
import { speak } from '../catalogues.ts';
import type { App } from '../e2e/support/app.ts';
import { layoutFaults, SMALLEST } from '../e2e/support/fit.ts';
import { phrasebookFor } from '../e2e/support/phrasebook.ts';
import { byKeyboard, playOn, storedGame } from '../e2e/support/play.ts';
import { TOURS } from '../e2e/support/tour.ts';
import { expect, test as base } from '../e2e/support/with-history.ts';

/** The end-to-end tests do all this in English. */
const TRANSLATED = (Object.keys(LANGUAGES) as Language[]).filter((each): boolean => each !== 'en');

const menuOf = (app: App) =>
  app.electron.evaluate(({ Menu }) =>
    ['roll-two', 'mute', 'odds', 'statistics'].map((id) => {
      const { label, enabled, checked, accelerator } =
        Menu.getApplicationMenu().getMenuItemById(id);
      return { label, enabled, checked, accelerator };
    }),
  );

for (const language of TRANSLATED) {
  const test = base.extend<{ speaker: App }>({
    speaker: async ({ launch, profile }, use) => {
      const app = await launch(profile, { environment: { LANGUAGE: language } });
      app.say = phrasebookFor(language);
      await expect(app.page.locator('html')).toHaveAttribute('lang', LANGUAGES[language].tag);
      await app.resize(...SMALLEST);
      await app.skipMotion();
      await use(app);
    },
  });

  for (const [part, tour] of Object.entries(TOURS)) {
    test(`in ${language}, ${part}: every screen fits`, async ({ speaker: app }) => {
      const faults: string[] = [];
      await tour(app, async (stop) => {
        faults.push(...(await layoutFaults(app, stop, test.info().outputPath(`${stop}.png`))));
      });
      expect(faults).toEqual([]);
    });
  }

  test(`in ${language}, the keys play a match to its end, and Big and plain fits`, async ({
    speaker: app,
  }) => {
    await app.choose('Instant');
    await app.start('Play Marge', 'marge1962');
    await app.press('Roll two dice');
    const { header } = await playOn(app, await storedGame(app), { presser: byKeyboard(app) });
    await expect(app.region('Result')).toBeVisible();
    expect((await app.call('readGame', header.id)).value).toMatchObject({ header });
    expect(await app.storedActions()).toEqual([]);

    await app.press('Home');
    await app.choose('Big and plain');
    await app.startWith({ options: ['6'], code: 'pub66' });
    await app.button('Roll one die').waitFor();
    expect(await layoutFaults(app, 'table-big', test.info().outputPath('big.png'))).toEqual([]);
  });
}

base('with each language chosen in mid-game, the menu keeps its state', async ({ launch }) => {
  const app = await launch();
  await app.start('Solo', 'marge1962');
  await app.choose('Mute');
  await expect
    .poll(() => menuOf(app))
    .toMatchObject([{ enabled: true }, { checked: true }, {}, {}]);
  const [roll, ...rest] = await menuOf(app);
  for (const language of TRANSLATED) {
    await app.press('Settings');
    await app.select('Language', LANGUAGES[language].name);
    speak(language);
    app.say = phrasebookFor(language);
    await app.press('Close');
    await expect
      .poll(() => menuOf(app))
      .toEqual([
        { ...roll, label: t('menu-command-roll-two') },
        ...rest.map((item) => ({ ...item, label: expect.any(String) })),
      ]);
  }
  await app.press('Roll two dice');
  await app.menu('statistics');
  await expect(app.role('heading', 'Statistics')).toBeVisible();
});
