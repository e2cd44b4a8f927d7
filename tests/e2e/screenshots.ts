// Retakes the README's pictures. With `--all DIR`, takes every screen in both themes and two sizes.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LESSONS } from '../../shared/settings.ts';
import { currentHand } from '../../shared/rules/game.ts';
import { margeChooses } from '../../shared/strategy/marge.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import { bestChoice, positionOf } from '../../shared/strategy/options.ts';
import { MATCH, SOLO } from '../shared/known-games.ts';
import { App, ROOT } from './support/app.ts';
import { onCode, playOn } from './support/play.ts';
import { TOURS } from './support/tour.ts';

async function withApp(
  rounds: number,
  size: number[],
  settings: object,
  use: (app: App) => Promise<void>,
) {
  const profile = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  execFileSync(process.execPath, [
    join(ROOT, 'scripts/sample-profile.ts'),
    profile,
    String(rounds),
  ]);
  const app = await App.launch(profile);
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

async function forReadme() {
  const path = (name: string) => join(ROOT, 'docs', 'pictures', `${name}.jpg`);
  await withApp(
    2000,
    [1280, 800],
    { theme: 'evening', pace: 'instant', lessonsLearnt: LESSONS },
    async (app) => {
      await app.start('Play Marge', 'pub66');
      const game = await playOn(app, onCode(MATCH, 'pub66'), {
        until: (each) => each.hands.length === 12 && currentHand(each).turns.length === 3,
      });
      const best = bestChoice(positionOf(game, currentHand(game)));
      for (const tile of best.kind === 'tiles' ? listTiles(best.tiles) : [])
        await app.tile(tile).click();
      await take(app, path('table'));

      await app.choose('Day');
      await app.press('Home', 'Statistics');
      await app.page.locator('pub-chart svg').first().waitFor();
      await take(app, path('statistics'));

      await app.press('Home');
      await app.start('Solo', 'marge1962');
      await playOn(app, onCode(SOLO, 'marge1962'), {
        policy: (position) => margeChooses('sleepy', position),
      });
      await app.press('Review');
      await app.region('Turn by turn').waitFor();
      await take(app, path('review'));
    },
  );
}

async function everyScreen(folder: string) {
  for (const size of [
    [720, 540],
    [1920, 1080],
  ]) {
    for (const tour of Object.values(TOURS)) {
      await withApp(50, size, {}, (app) =>
        tour(app, async (name) => {
          for (const theme of ['day', 'evening']) {
            await app.showTheme(theme);
            await take(app, join(folder, `${size[0]}-${theme}-${name}.png`));
          }
        }),
      );
    }
  }
}

const { all } = parseArgs({ options: { all: { type: 'string' } } }).values;
await (all ? everyScreen(all) : forReadme());
