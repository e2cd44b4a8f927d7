// How far a person's puzzles have got with their beer mats.
import { PUZZLE_MATS, type MatId, type MatStanding } from '../mats/mats.ts';
import { daysRunning } from '../statistics/runs.ts';
import { PUZZLE_BOXES } from './ids.ts';
import { medalOf, type BoxProgress } from './progress.ts';
import { dayKept } from './standing.ts';

/** Takes each finished box in turn, and says how far that has got. */
type Counter = (done: BoxProgress) => number;

const isGold = (done: BoxProgress): boolean => medalOf(done) === 'gold';

function counting(counts: (done: BoxProgress) => boolean): Counter {
  let count = 0;
  return (done) => (count += Number(counts(done)));
}

const COUNTERS = {
  rows: () => counting(() => true),
  golds: () => counting(isGold),
  'third-golds': () => counting((done) => done.box === 3 && isGold(done)),
  'extra-rows': () => counting(({ puzzle }) => puzzle.kind === 'extra'),
  'golden-days'() {
    const golds = new Map<number, number>();
    return counting((done) => {
      if (done.puzzle.kind !== 'daily' || !isGold(done)) return false;
      const count = (golds.get(done.puzzle.number) ?? 0) + 1;
      golds.set(done.puzzle.number, count);
      return count === PUZZLE_BOXES.length;
    });
  },
  'puzzle-days'() {
    const runWith = daysRunning();
    return (done) => {
      const day = dayKept(done);
      return day ? runWith(day) : 0;
    };
  },
} satisfies Record<string, () => Counter>;

export type PuzzleFeat = keyof typeof COUNTERS;

/** In the order that they hang. */
export function puzzleMats(known: readonly BoxProgress[]): MatStanding[] {
  const finished = known
    .flatMap((done) => (done.doneOn === null ? [] : { done, day: done.doneOn }))
    .sort((one, other) => one.day - other.day);
  return Object.entries(PUZZLE_MATS).map(([name, { feat, goal }]) => {
    const id = name as MatId;
    const advance: Counter = COUNTERS[feat]();
    let reached = 0;
    for (const { done, day } of finished) {
      reached = Math.max(reached, advance(done));
      if (reached >= goal) return { id, reached: goal, earned: { day } };
    }
    return { id, reached, earned: null };
  });
}
