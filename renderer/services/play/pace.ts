// The table's durations, in milliseconds. Styles get the motions as variables, such as --fall.
import type { Settings } from '../../../shared/settings.ts';

export const MOTIONS = ['quick', 'throw', 'fall', 'settle', 'write', 'lid', 'linger'] as const;

interface Pauses {
  /** Marge's: before she rolls, before she picks her tiles, and with them lifted. */
  readonly beforeRoll: number;
  readonly beforeShut: number;
  readonly lift: number;
  /** How long a finished hand stays before the next of its round. */
  readonly handover: number;
  /** After the table changes by itself, a press meant for what was there is let go. */
  readonly guard: number;
}

type Motions = Readonly<Record<(typeof MOTIONS)[number], number>>;
export type Durations = Motions & Pauses;
export type Duration = keyof Durations;

/** Each recorded throw has its own length, and a pace scales it as it scales this. */
export const USUAL_THROW_MS = 900;
/** The share of a throw that goes on picking the dice up, before they fly. */
export const PICK_UP = 0.14;
/** As shares of a fall: when a tile hits the ledge, and how long after it the next one starts. */
export const FALL_IMPACT = 0.7;
export const FALL_STAGGER = 0.35;
/** Once her hand can change nothing, Marge takes this share of her usual time. */
export const BRISKLY = 0.45;
/** A hand that she has remarked on stays this many times as long, since her line goes with it. */
export const READING_TIME = 1.75;

const STILL: Motions = { quick: 0, throw: 0, fall: 0, settle: 0, write: 0, lid: 0, linger: 0 };

const DURATIONS: Readonly<Record<Settings['pace'], Durations>> = {
  relaxed: {
    quick: 130,
    throw: USUAL_THROW_MS,
    fall: 300,
    settle: 260,
    write: 360,
    lid: 560,
    linger: 1100,
    beforeRoll: 400,
    beforeShut: 400,
    lift: 560,
    handover: 2000,
    guard: 350,
  },
  brisk: {
    quick: 130,
    throw: 560,
    fall: 220,
    settle: 150,
    write: 220,
    lid: 380,
    linger: 700,
    beforeRoll: 200,
    beforeShut: 200,
    lift: 300,
    handover: 1200,
    guard: 300,
  },
  instant: {
    ...STILL,
    beforeRoll: 0,
    beforeShut: 0,
    lift: 0,
    handover: 700,
    guard: 0,
  },
};

/** At any pace, a result stays long enough to be seen before Play again can clear it. */
export const RESULT_GUARD_MS = 1000;
/** The longest that a hurried Marge waits for anything. */
export const HURRIED_MS = 40;

export function durationsAt(pace: Settings['pace'], isMotionReduced: boolean): Durations {
  const full = DURATIONS[pace];
  if (!isMotionReduced) return full;
  // The pauses take up the motion's time, so that Marge can still be followed.
  return {
    ...full,
    ...STILL,
    beforeRoll: full.beforeRoll + full.fall,
    beforeShut: full.beforeShut + full.throw,
  };
}
