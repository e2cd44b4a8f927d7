/// <reference lib="esnext.intl" />
// Weeks, which begin on the day that the region says.
import { CalendarDate, startOfWeek } from '@internationalized/date';
import { dateOf, DAY_MS, type Day } from '../../../shared/calendar.ts';
import { regional } from '../../../shared/language/customs.ts';

const locale = regional(({ dates }) => dates);

export function calendarDateOf(day: Day): CalendarDate {
  const date = dateOf(day);
  return new CalendarDate(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

export function dayOfCalendarDate({ year, month, day }: CalendarDate): Day {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** 1 is Monday and 7 is Sunday. */
export function firstDayOfWeek(): number {
  return new Intl.Locale(locale()).getWeekInfo().firstDay;
}

/** The first day of the week that holds this day. */
export function weekStart(day: Day): Day {
  return dayOfCalendarDate(startOfWeek(calendarDateOf(day), locale()));
}
