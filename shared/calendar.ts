/** An instant, with the local offset in force there and then. */
export interface Moment {
  /** Milliseconds since 1970, UTC. */
  readonly at: number;
  /** Minutes east of UTC. */
  readonly offset: number;
}

/** A local calendar day, counted from 1970-01-01, so that neighbours always differ by one. */
export type Day = number;

const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

export function momentOf(date: Date): Moment {
  return { at: date.getTime(), offset: 0 - Math.round(date.getTimezoneOffset()) };
}

/** A date whose UTC fields read as the wall clock did at that moment. */
export function wallClock({ at, offset }: Moment): Date {
  return new Date(at + offset * MINUTE_MS);
}

export function dayOf({ at, offset }: Moment): Day {
  return Math.floor((at + offset * MINUTE_MS) / DAY_MS);
}

/** The day's midnight, to be read in UTC. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY_MS);
}

/** As YYYY-MM-DD. */
export function isoDay(day: Day): string {
  return dateOf(day).toISOString().slice(0, 10);
}
