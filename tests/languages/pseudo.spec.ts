// No word escapes the catalogue, and words 40% longer fit the smallest window.
import { join } from 'node:path';
import { range } from '../../shared/lists.ts';
import { LANGUAGES } from '../../shared/language/languages.ts';
import type { App } from '../e2e/support/app.ts';
import { layoutFaults, SMALLEST } from '../e2e/support/fit.ts';
import { inNewFolder } from '../e2e/support/fixtures.ts';
import { phrasebookFor } from '../e2e/support/phrasebook.ts';
import { TOURS } from '../e2e/support/tour.ts';
import { expect, test as base } from '../e2e/support/with-history.ts';
import { notePaintedWords, takePaintedWords, wordsIn } from './support/page-words.ts';
import { pseudoApp, pseudoOf } from './support/pseudo.ts';

const test = base.extend<{ pseudo: App }, { from: string }>({
  from: [
    ({}, use) => inNewFolder((folder) => use(pseudoApp(join(folder, 'app')))),
    { scope: 'worker' },
  ],
  pseudo: async ({ launch, profile, from }, use) => {
    const app = await launch(profile, { from });
    app.say = phrasebookFor('en', from);
    await app.page.addInitScript(notePaintedWords);
    await app.page.evaluate(notePaintedWords);
    await use(app);
  },
});

const dateWords = (['long', 'short'] as const).flatMap((width) =>
  range(0, 11).flatMap((index) => [
    new Date(2026, index).toLocaleString('en-GB', { month: width }),
    new Date(2026, 0, index).toLocaleString('en-GB', { weekday: width }),
  ]),
);
/** Patterns for the words that are no catalogue's to give. */
const NOT_OURS = [
  // The tour's players. Two friends take the names of the opponent and the owner.
  String.raw`Ada|Bartholomew Fortescue-Sm|Wilhelmina Montmorency-W|Jo|Zoë <b>|marge|You(?=$|:| ‹\(| \d)`,
  // Codes, the commands that check them, and the test's own folder.
  String.raw`pub66|marge1962|[\da-f]{4,}|^printf .*|\S*shut-the-box-\S+`,
  // The game's name, which the lid sets in three pieces, and a mat's Roman twelve.
  'Shut the Box|^(Shut|the|Box|XII)$',
  // What Intl says in the language itself.
  'and|or',
  ...dateWords,
  ...Object.values(LANGUAGES).map(({ name }) => name),
];
const EXCUSED = new RegExp(String.raw`(?<!\p{L})(${NOT_OURS.join('|')})(?!\p{L})`, 'gu');
/** A letter alone is a key, or an initial. */
const hasEscaped = (text: string) =>
  /[aeiouy]\p{L}|\p{L}[aeiouy]/iu.test(text.replace(EXCUSED, ''));

test('the pseudo-language is 40% longer, and is told from English', () => {
  const english = 'Shut tiles that add up to the roll, or give up now';
  const pseudo = pseudoOf(`a = ${english}`).slice('a = '.length).trim();
  expect(pseudo.length).toBe(english.length * 1.4);
  expect([pseudo, english, `${pseudo} Tile 3`].map(hasEscaped)).toEqual([false, true, true]);
});

async function wordsOnPage({ page }: App) {
  return [
    ...(await page.locator('html').evaluate(wordsIn)),
    ...(await page.evaluate(takePaintedWords)),
  ];
}

async function chooseLanguage(app: App, language: 'en' | 'de') {
  await app.dialog().getByRole('combobox').first().selectOption(LANGUAGES[language].name);
  await expect(app.page.locator('html')).toHaveAttribute('lang', LANGUAGES[language].tag);
}

/** German and back again: no word lags behind, and the screen ends as it began. */
async function expectToFollowLanguage(app: App, stop: string) {
  const eventually = expect.configure({ soft: true, timeout: 2000 }).poll;
  const onScreen = async () => (await app.page.locator('main').evaluate(wordsIn)).toSorted();
  const before = await onScreen();
  await app.menu('settings');
  await chooseLanguage(app, 'de');
  await eventually(
    async () => (await onScreen()).filter((text) => text.includes('‹')),
    stop,
  ).toEqual([]);
  await app.page.evaluate(takePaintedWords);
  await chooseLanguage(app, 'en');
  await app.press('Close');
  await app.dialog().waitFor({ state: 'detached' });
  await eventually(onScreen, stop).toEqual(before);
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`pseudo, ${part}: every word is the catalogue’s, fits, and follows a change of language`, async ({
    pseudo: app,
  }) => {
    const [escaped, faults] = [new Map<string, string>(), [] as string[]];
    await app.resize(...SMALLEST);
    await app.skipMotion();
    await tour(app, async (stop) => {
      faults.push(...(await layoutFaults(app, stop, test.info().outputPath(`${stop}.png`))));
      for (const text of (await wordsOnPage(app)).filter(hasEscaped))
        if (!escaped.has(text)) escaped.set(text, `${stop}: ${text}`);
      // Settings do not open over another dialog.
      if ((await app.dialog().count()) === 0) await expectToFollowLanguage(app, stop);
    });
    expect([...escaped.values(), ...faults]).toEqual([]);
  });
}

test('pseudo: every word of the menus and the system’s dialogs is the catalogue’s', async ({
  pseudo: app,
}) => {
  await app.electron.evaluate(({ BrowserWindow, dialog, Menu }) => {
    const said: string[] = (globalThis['said'] = []);
    const read = (menu?: Electron.Menu) => {
      for (const { label, submenu } of menu?.items ?? []) {
        said.push(label);
        read(submenu);
      }
    };
    const ask = async (_, { title, message, detail, buttons = [], filters = [], defaultPath }) => {
      const file = /[^/\\]+(?=\.\w+$)/.exec(defaultPath ?? '')?.[0];
      said.push(title, message, detail, file, ...buttons, ...filters.map(({ name }) => name));
      return { canceled: true, filePaths: [] };
    };
    Object.assign(dialog, { showMessageBox: ask, showSaveDialog: ask, showOpenDialog: ask });
    Menu.prototype.popup = function () {
      read(this);
    };
    read(Menu.getApplicationMenu());
    Menu.getApplicationMenu().getMenuItemById('about')?.click();
    BrowserWindow.getAllWindows()[0].webContents.emit('context-menu', {}, { isEditable: true });
  });
  for (const call of ['exportRounds', 'exportWorkbook', 'backUp', 'importBackup'])
    expect(await app.call(call)).toEqual({ ok: false, refusal: 'cancelled' });
  const said = (await app.electron.evaluate((): string[] => globalThis['said'])).filter(Boolean);
  expect(said.length).toBeGreaterThan(50);
  expect(said.filter(hasEscaped)).toEqual([]);
});
