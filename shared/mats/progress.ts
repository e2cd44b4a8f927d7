// How far a history has got with each mat. Each reading stops at the game that earned it.
import { daysRunning } from '../statistics/runs.ts';
import type { CountedFeat, MeasuredFeat } from './feats.ts';
import type { GameMat } from './mats.ts';

export interface CountedGame {
  readonly gameId: string;
  readonly endedAt: number;
  readonly value: number;
}

/** A history's feats. "First" and "in order" go by when games ended, and then by their ids. */
export interface FeatLog {
  inOrder(feat: CountedFeat): Iterable<CountedGame>;
  /** Of the clock that the game was begun by. */
  offsetOf(game: CountedGame): number;
  /** The first game to make the nearest measure to `from`, looking only up or only down. */
  nearest(feat: MeasuredFeat, from: number, way: 1 | -1): CountedGame | undefined;
}

export interface MatProgress {
  readonly reached: number | null;
  readonly earnedBy?: CountedGame | undefined;
}

/** `advance` takes each game in turn, and says how far that has got. */
function follow(
  entries: Iterable<CountedGame>,
  goal: number,
  advance: (entry: CountedGame) => number,
): MatProgress {
  let reached = 0;
  for (const entry of entries) {
    reached = Math.max(reached, advance(entry));
    if (reached >= goal) return { reached: goal, earnedBy: entry };
  }
  return { reached };
}

/** The first game to make each measure, from `from` onward. */
function* measuresFrom(
  log: FeatLog,
  feat: MeasuredFeat,
  from: number,
  way: 1 | -1,
): Generator<CountedGame> {
  for (let at = log.nearest(feat, from, way); at; at = log.nearest(feat, at.value + way, way))
    yield at;
}

function isBefore(one: CountedGame, other: CountedGame): boolean {
  return one.endedAt === other.endedAt ? one.gameId < other.gameId : one.endedAt < other.endedAt;
}

function inTime(entries: Iterable<CountedGame>): CountedGame[] {
  return [...entries].sort((one, other) => (isBefore(one, other) ? -1 : 1));
}

function bestGame(log: FeatLog, feat: MeasuredFeat, goal: number, better: 1 | -1): MatProgress {
  const [earnedBy] = inTime(measuresFrom(log, feat, goal, better));
  if (earnedBy) return { reached: goal, earnedBy };
  const closest = log.nearest(feat, goal, better === 1 ? -1 : 1);
  return { reached: closest?.value ?? (better === 1 ? 0 : null) };
}

/** Across time zones, a day's first game may come before those of this many earlier days. */
const OVERLAP = 2;

function variety(log: FeatLog, feat: MeasuredFeat, goal: number): MatProgress {
  const firsts = measuresFrom(log, feat, -Infinity, 1)
    .take(goal + OVERLAP)
    .toArray();
  return { reached: Math.min(goal, firsts.length), earnedBy: inTime(firsts)[goal - 1] };
}

function span(log: FeatLog, feat: MeasuredFeat, goal: number): MatProgress {
  const [first, last] = [log.nearest(feat, -Infinity, 1), log.nearest(feat, Infinity, -1)];
  if (!first || !last) return { reached: 0 };
  const [earnedBy] = inTime(measuresFrom(log, feat, first.value + goal, 1).take(1 + OVERLAP));
  return { reached: Math.min(goal, last.value - first.value), earnedBy };
}

export function progressOf(mat: GameMat, log: FeatLog): MatProgress {
  let count = 0;
  switch (mat.by) {
    case 'sum':
      return follow(log.inOrder(mat.feat), mat.goal, ({ value }) => (count += value));
    case 'run':
      return follow(log.inOrder(mat.feat), mat.goal, ({ value }) => (count = value && count + 1));
    case 'days-running': {
      const runWith = daysRunning();
      return follow(log.inOrder(mat.feat), mat.goal, (entry) =>
        runWith({ day: entry.value, offset: log.offsetOf(entry) }),
      );
    }
    case 'most':
      return bestGame(log, mat.feat, mat.goal, 1);
    case 'least':
      return bestGame(log, mat.feat, mat.goal, -1);
    case 'variety':
      return variety(log, mat.feat, mat.goal);
    case 'span':
      return span(log, mat.feat, mat.goal);
  }
}
