import { isoDay } from '../../shared/calendar.ts';
import { PUZZLE_BOXES } from '../../shared/daily-puzzle/ids.ts';
import { rowOf } from '../../shared/daily-puzzle/recipe.ts';
import { dailyPuzzle } from '../../shared/daily-puzzle/standing.ts';
import { range } from '../../shared/lists.ts';
import { interleaved, ms, report } from './figures.ts';
import { run } from './solving.ts';
import { timed } from './timing.ts';

const TEN_YEARS = range(0, 3652).map((day) => Date.UTC(2027, 0, 1) / 86_400_000 + day);
const SUSPECTS = 10;

/** The least of three, since the machine only ever adds to it. */
function warmTime(day: number) {
  const deal = () => PUZZLE_BOXES.map((box) => rowOf(dailyPuzzle(day), box));
  return Math.min(...range(1, 3).map(() => timed(deal)));
}

/** The days that take the most draws are found warm, and then timed from cold. */
export async function puzzle() {
  const slowest = TEN_YEARS.map((day) => ({ day, time: warmTime(day) }))
    .sort((one, other) => other.time - one.time)
    .slice(0, SUSPECTS);
  const fromCold =
    ({ day }) =>
    () =>
      Number(run('puzzle-once.ts', String(day)));
  const times = await interleaved(3, ...slowest.map(fromCold));
  const worst = Math.max(...times);
  const { day } = slowest[times.indexOf(worst)];
  report(`A day’s puzzle, cold, at worst (${isoDay(day)})`, ms(worst), '≤ 50 ms', worst <= 50);
}
