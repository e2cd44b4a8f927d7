// The few ideas that come near perfect play, and the positions that each is tried on.
import type { HeardItem, Hearings } from '../heard.ts';
import { reply, SCORE } from '../rules/goal.ts';
import { CLASSIC, fullBox } from '../rules/rules.ts';
import { tiles, type Tiles } from '../rules/tiles.ts';
import type { Position } from './options.ts';

/** In the order of teaching. They are stored, and never change. */
export const IDEAS = ['few-tiles', 'big-tile', 'common-rolls', 'dice', 'target'] as const;
export type Idea = (typeof IDEAS)[number];

function at(open: Tiles, roll: number | null, goal = SCORE): Position {
  return { rules: CLASSIC, goal, open, roll };
}

export const TRIES: Readonly<Record<Idea, readonly Position[]>> = {
  'few-tiles': [at(fullBox(CLASSIC), 8), at(tiles(1, 2, 3, 4, 7, 9), 12)],
  'big-tile': [at(fullBox(CLASSIC), 10), at(tiles(2, 3, 4, 5, 6, 7, 8), 10)],
  'common-rolls': [at(tiles(1, 2, 3, 4, 6, 8), 5), at(tiles(1, 2, 4, 5, 7, 9), 6)],
  dice: [at(tiles(1, 2, 4, 5, 6), null), at(tiles(1, 4), null)],
  target: [at(tiles(2, 3, 4), null, reply(8)), at(tiles(1, 2, 3, 4, 6), 7, reply(8))],
};

export function heardItemOf(idea: Idea): HeardItem {
  return `idea:${idea}`;
}

export function ideasToLearn(known: Hearings): Idea[] {
  return IDEAS.filter((idea) => known[heardItemOf(idea)] === undefined);
}
