// The beer mats: what earns each, and what it unlocks. An id is stored once heard, and never changes.
import type { Day } from '../calendar.ts';
import type { PuzzleFeat } from '../daily-puzzle/feats.ts';
import type { CountedFeat, MeasuredFeat } from './feats.ts';
import type { Fitting } from './finishes.ts';

type Measure =
  /** The numbers add up; come one after another with no 0 between; or are days that join up. */
  | { readonly by: 'sum' | 'run' | 'days-running'; readonly feat: CountedFeat }
  /** The number in one game; how many different ones there are; or how far the last is from the first. */
  | { readonly by: 'most' | 'least' | 'variety' | 'span'; readonly feat: MeasuredFeat };

interface Prize {
  readonly goal: number;
  readonly unlocks?: Fitting;
}

export type GameMat = Measure & Prize;
export type PuzzleMat = { readonly by: 'sum' | 'days-running'; readonly feat: PuzzleFeat } & Prize;
export type Mat = GameMat | PuzzleMat;

/** In the order that they hang: five rows of six. */
export const GAME_MATS = {
  'first-game': { by: 'sum', feat: 'games', goal: 1 },
  'first-box': { by: 'least', feat: 'low', goal: 0 },
  'first-daily': { by: 'sum', feat: 'daily', goal: 1 },
  'good-company': { by: 'sum', feat: 'friends', goal: 1 },
  'house-rules': { by: 'sum', feat: 'house', goal: 1 },
  'real-dice': { by: 'sum', feat: 'real', goal: 1 },

  'first-win': { by: 'most', feat: 'taken', goal: 3, unlocks: 'blue' },
  whitewash: { by: 'most', feat: 'sweep', goal: 3 },
  comeback: { by: 'most', feat: 'back', goal: 3 },
  'last-tile': { by: 'least', feat: 'clinch', goal: 0 },
  'three-moods': { by: 'variety', feat: 'mood', goal: 3 },
  'hat-trick': { by: 'run', feat: 'run', goal: 3 },

  flawless: { by: 'least', feat: 'slips', goal: 0 },
  'clear-head': { by: 'sum', feat: 'clear', goal: 10, unlocks: 'amber' },
  'hard-cheese': { by: 'least', feat: 'unlucky', goal: 0 },
  'under-30': { by: 'least', feat: 'total', goal: 29, unlocks: 'oak' },
  'steady-hand': { by: 'most', feat: 'steady', goal: 5 },
  clockwork: { by: 'sum', feat: 'perfect', goal: 25, unlocks: 'jet' },

  double: { by: 'most', feat: 'shut', goal: 2 },
  'bakers-dozen': { by: 'sum', feat: 'boxes', goal: 13 },
  'under-15': { by: 'least', feat: 'total', goal: 14 },
  'twelve-tiles': { by: 'least', feat: 'twelve', goal: 0 },
  gross: { by: 'sum', feat: 'boxes', goal: 144 },
  'corner-table': { by: 'sum', feat: 'sharp', goal: 100, unlocks: 'ebony' },

  'week-of-dailies': { by: 'days-running', feat: 'prompt', goal: 7, unlocks: 'heather' },
  regular: { by: 'variety', feat: 'day', goal: 20 },
  'hundred-games': { by: 'sum', feat: 'games', goal: 100, unlocks: 'mahogany' },
  'month-of-dailies': { by: 'days-running', feat: 'prompt', goal: 30 },
  'thousand-games': { by: 'sum', feat: 'games', goal: 1000 },
  'three-years': { by: 'span', feat: 'day', goal: 3 * 365 },
} as const satisfies Record<string, GameMat>;

/** The last row. No game earns them. */
export const PUZZLE_MATS = {
  'first-puzzle': { by: 'sum', feat: 'rows', goal: 1 },
  'twelve-in-gold': { by: 'sum', feat: 'third-golds', goal: 1 },
  'three-golds': { by: 'sum', feat: 'golden-days', goal: 1 },
  'week-of-puzzles': { by: 'days-running', feat: 'puzzle-days', goal: 7 },
  'extra-rows': { by: 'sum', feat: 'extra-rows', goal: 12 },
  'fifty-golds': { by: 'sum', feat: 'golds', goal: 50 },
} as const satisfies Record<string, PuzzleMat>;

const WALL = { ...GAME_MATS, ...PUZZLE_MATS };

export type MatId = keyof typeof WALL;

export const MATS: Readonly<Record<MatId, Mat>> = WALL;
export const MAT_IDS = Object.keys(WALL) as readonly MatId[];
export const GAME_MAT_IDS = Object.keys(GAME_MATS) as readonly (keyof typeof GAME_MATS)[];
export const MATS_IN_A_ROW = 6;

export interface MatStanding {
  readonly id: MatId;
  /** How near it has come, in the terms of its goal. Null where the least is wanted and there is none. */
  readonly reached: number | null;
  /** A puzzle's mat has no game. */
  readonly earned: { readonly gameId?: string; readonly day: Day } | null;
}

const ON_ANY_DICE: readonly Mat['feat'][] = [
  'games',
  'friends',
  'real',
  'house',
  'daily',
  'prompt',
  'day',
  'low',
  'boxes',
  'taken',
];

/** Whether only fresh dice, played without help, count towards it. */
export function needsFairPlay(id: MatId): boolean {
  return id in GAME_MATS && !ON_ANY_DICE.includes(MATS[id].feat);
}

/** Whether the little box does nothing towards it, where a bigger one would. */
export function needsBiggerBox(id: MatId): boolean {
  return needsFairPlay(id) || MATS[id].feat === 'boxes';
}

/** From 0 to 1. A score that has to come down is no share of anything. */
export function shareOf({ id, reached }: MatStanding): number | undefined {
  const { by, goal } = MATS[id];
  return by === 'least' || goal === 1 ? undefined : (reached ?? 0) / goal;
}

/** The house's own need none. */
export function matThatUnlocks(fitting: Fitting): MatId | undefined {
  return MAT_IDS.find((id) => MATS[id].unlocks === fitting);
}
