// Dates and times in the region's order and punctuation. Their words are the language's, like the
// sentences round them, and their calendar is Gregorian, like the months that statistics count.
import { dateOf, dayOf, wallClock, type Day, type Moment } from '../../../shared/calendar.ts';
import { range } from '../../../shared/lists.ts';
import { HOME_LOCALE } from '../../../shared/language/region.ts';
import { knownLocale, regional } from '../../../shared/language/customs.ts';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { weekStart } from './weeks.ts';

type Options = Intl.DateTimeFormatOptions;
type NameWidth = 'long' | 'short';

/** Days and moments are shifted to their own wall clock first, so they are always read in UTC. */
const formatter = (locale: string, options: Options): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, {
    ...options,
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
  });

const locale = regional(({ dates }) => knownLocale(dates));
/** Whether the region speaks the language in use, so that its own dates have the right words. */
const isAtHome = (): boolean => locale().split('-')[0] === languageInUse();
const local = (options: Options): (() => Intl.DateTimeFormat) =>
  regional(() => formatter(locale(), options));

const FIGURES = local({ year: 'numeric', month: '2-digit', day: '2-digit' });
const TIME = local({ timeStyle: 'short' });

/** For dates with words in them. Only English can put its month on either side of the day. */
export const wordsLocale = regional(() => {
  if (isAtHome()) return locale();
  if (languageInUse() !== 'en') return LANGUAGES[languageInUse()].tag;
  const fields = FIGURES()
    .formatToParts(0)
    .map(({ type }) => type);
  return fields.indexOf('month') < fields.indexOf('day') ? 'en-US' : HOME_LOCALE;
});
const inWords = (options: Options): (() => Intl.DateTimeFormat) =>
  regional(() => formatter(wordsLocale(), options));

const DAY = inWords({ dateStyle: 'medium' });
const LONG_DAY = inWords({ dateStyle: 'full' });
const SHORT_DAY = inWords({ day: 'numeric', month: 'short' });
const MONTH = inWords({ month: 'long', year: 'numeric' });
const TWELVE_HOURS = inWords({ hour: 'numeric', minute: '2-digit', hourCycle: 'h12' });
const named = (field: 'month' | 'weekday'): Record<NameWidth, () => Intl.DateTimeFormat> => ({
  long: inWords({ [field]: 'long' }),
  short: inWords({ [field]: 'short' }),
});
const MONTHS = named('month');
const WEEKDAYS = named('weekday');

/** The seven names, from the first day of the region's week. */
export function weekdayNames(width: NameWidth): string[] {
  return range(0, 6).map((index) => WEEKDAYS[width]().format(dateOf(weekStart(0) + index)));
}

/** The twelve names, from January. */
export function monthNames(width: NameWidth): string[] {
  return range(0, 11).map((month) => MONTHS[width]().format(Date.UTC(1970, month)));
}

/** 05/03/2026 or 2026-03-05, without Bulgarian's word for the year or Arabic's direction marks. */
function dayInFigures(day: Day): string {
  return FIGURES()
    .format(dateOf(day))
    .replace(/\s*\p{L}+\.?|\p{Cf}/gu, '');
}

/** 5 Mar 2026 or Mar 5, 2026 where the language is spoken. Elsewhere in figures, as in 05.03.2026. */
export function dayName(day: Day): string {
  return isAtHome() ? DAY().format(dateOf(day)) : dayInFigures(day);
}

/** Thursday, 5 March 2026. */
export function longDayName(day: Day): string {
  return LONG_DAY().format(dateOf(day));
}

/** 5 Mar. */
export function shortDayName(day: Day): string {
  return SHORT_DAY().format(dateOf(day));
}

/** 5 – 9 Mar 2026. Both days are included. */
export function dayRange(first: Day, last: Day): string {
  if (first === last) return dayName(first);
  if (isAtHome()) return DAY().formatRange(dateOf(first), dateOf(last));
  return `${dayName(first)} – ${dayName(last)}`;
}

/** March 2026. */
export function monthName(day: Day): string {
  return MONTH().format(dateOf(day));
}

/** Mar. */
export function shortMonthName(day: Day): string {
  return MONTHS.short().format(dateOf(day));
}

const hasTwelveHours = regional(() => TIME().resolvedOptions().hour12 === true);

/** 14:30 or 2:30 pm, as the clock read where it happened. */
function timeOfDay(moment: Moment): string {
  const clock = wallClock(moment);
  if (isAtHome()) return TIME().format(clock);
  if (hasTwelveHours()) return TWELVE_HOURS().format(clock);
  // Some languages put words round the figures, or between them.
  const text = TIME().format(clock);
  return /\d+[:.]\d+/.exec(text)?.[0] ?? text.match(/\d+/g)?.join(':') ?? text;
}

export function when(moment: Moment): string {
  return t('format-day-and-time', { day: dayName(dayOf(moment)), time: timeOfDay(moment) });
}
