import { dayOf, momentOf } from '../../../shared/calendar.ts';
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import type { PuzzleBox } from '../../../shared/daily-puzzle/ids.ts';
import { rowOf } from '../../../shared/daily-puzzle/recipe.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import type { App } from './app.ts';
import type { Visit } from './tour.ts';

export async function tourPuzzle(app: App, visit: Visit) {
  const box: PuzzleBox = 3;
  const row = rowOf(dailyPuzzle(dayOf(momentOf(new Date()))), box);
  await app.press('Puzzle', 'Third box', 'Hint');
  await visit('table-puzzle');
  for (const made = []; made.length < row.rolls.length;) {
    made.push(hintFor(row, made).move);
    for (const tile of listTiles(made.at(-1))) await app.tile(tile).click();
    await app.press('Shut');
  }
  await app.region('Result').waitFor();
  await visit('table-puzzle-result');
  await app.menu('home');
}
