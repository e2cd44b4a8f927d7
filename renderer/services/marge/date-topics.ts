// The topics that the player's own clock and calendar make true.
import { wallClock, type Moment } from '../../../shared/calendar.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Topic } from '../../words/marge/remarks/index.ts';

/** Each with the hour that it begins. */
const HOURS: readonly (readonly [number, Topic])[] = [
  [0, 'small-hours'],
  [5, 'early'],
  [8, 'morning'],
  [12, 'midday'],
  [14, 'afternoon'],
  [18, 'evening'],
  [22, 'late'],
];

const MONTHS: readonly Topic[] = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];

const WEEKDAYS: Partial<Record<number, Topic>> = {
  0: 'sunday',
  1: 'monday',
  5: 'friday',
  6: 'saturday',
};

/** By month and day. */
const DATES: Partial<Record<string, Topic>> = {
  '1-1': 'new-year',
  '2-29': 'leap-day',
  '10-31': 'halloween',
  '12-25': 'christmas',
  '12-31': 'years-end',
};

export function hourTopic(now: Moment): Topic {
  const hour = wallClock(now).getUTCHours();
  const begun = HOURS.filter(([from]) => from <= hour);
  return itemAt(begun, -1)[1];
}

/** What is worth a word only on this one day. */
export function dateTopic(now: Moment): Topic | undefined {
  const date = wallClock(now);
  if (WEEKDAYS[date.getUTCDay()] === 'friday' && date.getUTCDate() === 13) return 'friday-13th';
  return DATES[`${date.getUTCMonth() + 1}-${date.getUTCDate()}`];
}

export function everydayTopics(now: Moment): Topic[] {
  const date = wallClock(now);
  return [
    hourTopic(now),
    itemAt(MONTHS, date.getUTCMonth()),
    WEEKDAYS[date.getUTCDay()] ?? [],
  ].flat();
}
