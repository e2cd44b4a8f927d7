// Retakes the README's pictures and its animation. With `--all DIR`, takes every screen in both
// themes and three sizes, in English or the `--language` named.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { opponentChooses } from '../../shared/opponents/index.ts';
import { currentHand } from '../../shared/rules/game.ts';
import { LANGUAGES } from '../../shared/language/languages.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import { LESSONS } from '../../shared/settings.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';
import { App, ROOT } from './support/app.ts';
import { animate, film } from './support/film.ts';
import {
  afterRound,
  byKeyboard,
  finish,
  onCode,
  playOn,
  skipAhead,
  storedGame,
} from './support/play.ts';
import { phrasebookFor } from './support/phrasebook.ts';
import { TOURS } from './support/tour.ts';

async function withApp(
  rounds: number,
  size: number[],
  settings: object,
  use: (app: App) => Promise<void>,
  language = 'en',
) {
  const profile = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  execFileSync(process.execPath, [
    join(ROOT, 'scripts/sample-profile.ts'),
    profile,
    String(rounds),
  ]);
  const app = await App.launch(profile, { LANGUAGE: language });
  if (language !== 'en') app.say = phrasebookFor(language);
  try {
    await app.call('saveSettings', settings);
    await app.page.reload();
    await app.resize(size[0], size[1]);
    await use(app);
  } finally {
    await app.quit();
    rmSync(profile, { recursive: true });
  }
}

async function take(app: App, path: string) {
  await app.page.mouse.move(0, 0);
  await app.settle();
  await app.page.screenshot({ path, ...(path.endsWith('.jpg') && { quality: 88 }) });
}

/** The last turns of a hand that shuts the box, at a person's pace. */
async function filmShutBox(app: App, folder: string) {
  const game = await skipAhead(app, onCode(MATCH, 'pub66'), {
    until: (each) =>
      each.hands.length === 4 &&
      currentHand(each).phase === 'to-roll' &&
      listTiles(currentHand(each).open).length <= 6,
  });
  const unhurried = (press: (name) => Promise<void>, ms: number) => async (name) => {
    await app.button('Rolling…').waitFor({ state: 'hidden' });
    await pause(ms);
    await press(name);
  };
  const { button, tile } = byKeyboard(app);
  const presser = { button: unhurried(button, 650), tile: unhurried(tile, 350) };
  await app.settle();
  return film(app, folder, 960, async () => {
    await playOn(app, game, { presser, until: afterRound(2) });
    await app.text(/shut box\.$/).waitFor();
    await pause(2000);
  });
}

async function forReadme() {
  const path = (name: string) => join(ROOT, 'docs', 'pictures', name);
  await withApp(2000, [1280, 800], { theme: 'evening', lessonsLearnt: LESSONS }, async (app) => {
    const folder = join(ROOT, '.cache', 'film');
    rmSync(folder, { recursive: true, force: true });
    animate(await filmShutBox(app, folder), 1500, path('play.webp'));
    await finish(app, await storedGame(app));

    await app.choose('Day', 'Instant');
    await app.press('Home');
    await take(app, path('home.jpg'));
    await app.press('Statistics');
    await app.page.locator('pub-chart svg').first().waitFor();
    await take(app, path('statistics.jpg'));

    await finish(app, onCode(SOLO, 'marge1962'), {
      policy: (position) => opponentChooses('sleepy', position),
    });
    await app.press('Review');
    await app.region('Turn by turn').waitFor();
    await take(app, path('review.jpg'));
  });
}

async function everyScreen(folder: string, language: string) {
  if (!Object.hasOwn(LANGUAGES, language))
    throw new Error(`The languages are ${Object.keys(LANGUAGES).join(', ')}, and not ${language}.`);
  for (const size of [
    [720, 540],
    [1280, 800],
    [1920, 1080],
  ]) {
    for (const tour of Object.values(TOURS)) {
      await withApp(
        50,
        size,
        {},
        (app) =>
          tour(app, async (name) => {
            for (const theme of ['day', 'evening']) {
              await app.showTheme(theme);
              await take(app, join(folder, `${size[0]}-${theme}-${name}.png`));
            }
          }),
        language,
      );
    }
  }
}

const { values } = parseArgs({
  options: { all: { type: 'string' }, language: { type: 'string', default: 'en' } },
});
await (values.all ? everyScreen(values.all, values.language) : forReadme());
