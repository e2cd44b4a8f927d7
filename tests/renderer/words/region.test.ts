import { afterEach, expect, test } from 'vitest';
import * as format from '../../../renderer/words/formatting/format.ts';
import { setRegion } from '../../../shared/language/customs.ts';
import { dateOf, dayOf } from '../../../shared/calendar.ts';
import { range } from '../../../shared/lists.ts';

const MOMENT = { at: Date.UTC(2026, 2, 5, 14, 30), offset: 0 };
const THURSDAY = dayOf(MOMENT);

const liveIn = (tag: string) => setRegion({ dates: tag, numbers: tag });
/** Which of Unicode's spaces and apostrophes a locale uses changes from one Electron to the next. */
const plain = (text: string) => text.replace(/\s/g, ' ').replaceAll('’', "'");
afterEach(() => liveIn('en-GB'));

test.each([
  ['en-GB', '−12,345.6', '5 Mar 2026, 14:30', '5 Mar', 'Mon'],
  ['en-US', '−12,345.6', 'Mar 5, 2026, 2:30 PM', 'Mar 5', 'Sun'],
  ['en-DE', '−12.345,6', '5 Mar 2026, 14:30', '5 Mar', 'Mon'],
  ['de-DE', '−12.345,6', '05.03.2026, 14:30', '5 Mar', 'Mon'],
  ['de', '−12.345,6', '05.03.2026, 14:30', '5 Mar', 'Mon'],
  ['de-CH', "−12'345.6", '05.03.2026, 14:30', '5 Mar', 'Mon'],
  ['fr-CA', '−12 345,6', '2026-03-05, 14:30', 'Mar 5', 'Sun'],
  ['bg-BG', '−12 345,6', '05.03.2026, 14:30', '5 Mar', 'Mon'],
  ['ja-JP', '−12,345.6', '2026/03/05, 14:30', 'Mar 5', 'Sun'],
  ['zh-TW', '−12,345.6', '2026/03/05, 2:30 PM', 'Mar 5', 'Sun'],
  // Other digits, calendars and directions.
  ['ar-EG', '−12,345.6', '05/03/2026, 2:30 pm', '5 Mar', 'Sat'],
  ['fa-IR', '−12,345.6', '2026/03/05, 14:30', 'Mar 5', 'Sat'],
  ['th-TH', '−12,345.6', '05/03/2026, 14:30', '5 Mar', 'Sun'],
  // A language abroad, or one that Chromium lacks, takes the country's customs.
  ['pt-FI', '−12 345,6', '05.03.2026, 14.30', '5 Mar', 'Mon'],
  ['eu-ES', '−12.345,6', '05/03/2026, 14:30', '5 Mar', 'Mon'],
  ['zz-ZZ', '−12,345.6', '5 Mar 2026, 14:30', '5 Mar', 'Mon'],
])('%s writes %s and %s and %s, and begins the week on %s', (tag, ...expected) => {
  liveIn(tag);
  const written = [
    format.number(-12345.6, 1),
    format.when(MOMENT),
    format.shortDayName(THURSDAY),
    format.weekdayNames('short')[0],
  ];
  expect(written.map(plain)).toEqual(expected);
});

test('dates and numbers can follow different regions', () => {
  setRegion({ dates: 'en-US', numbers: 'de-DE' });
  expect([format.dayName(THURSDAY), format.percent(0.0976, 1)]).toEqual(['Mar 5, 2026', '9,8%']);
});

test('words follow the language, and not the region', () => {
  liveIn('fr-FR');
  expect(format.monthName(THURSDAY)).toBe('March 2026');
  expect(format.longDayName(THURSDAY)).toMatch(/^Thursday,? 5 March 2026$/);
  expect(format.monthNames('long').at(-1)).toBe('December');
  expect([format.ordinal(2), format.allOf([1, 2, 3])]).toEqual(['2nd', '1, 2 and 3']);
});

test('no country gets a foreign word, digit or mark, and its weeks begin as its calendar’s do', () => {
  const letters = range(65, 90).map((code) => String.fromCharCode(code));
  const countries = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  for (const country of codes.filter((code) => countries.of(code))) {
    liveIn(`zz-${country}`);
    const written = `${format.when(MOMENT)} ${format.number(-1234567.5, 1)}`;
    expect(plain(written), country).toMatch(/^([\d ,./:'−-]|Mar|[ap]\.?m)+$/i);
    const weekday = dateOf(format.weekStart(THURSDAY)).getUTCDay() || 7;
    expect(weekday, country).toBe(format.firstDayOfWeek());
  }
});

test.each([
  ['en-GB', 1, 3],
  ['en-US', 7, 4],
  ['ar-EG', 6, 5],
])('in %s a week runs for seven days from weekday %i', (tag, first, daysBefore) => {
  liveIn(tag);
  const start = THURSDAY - daysBefore;
  expect(format.firstDayOfWeek()).toBe(first);
  expect(range(start - 1, start + 7).map(format.weekStart)).toEqual([
    start - 7,
    ...Array(7).fill(start),
    start + 7,
  ]);
  expect(format.weekStart(0)).toBe(-daysBefore);
});

test('a range says no more than it must', () => {
  expect(plain(format.dayRange(THURSDAY, THURSDAY + 4))).toMatch(/^5 ?– ?9 Mar 2026$/);
  liveIn('de-DE');
  expect(format.dayRange(THURSDAY, THURSDAY + 4)).toBe('05.03.2026 – 09.03.2026');
  expect(format.dayRange(THURSDAY, THURSDAY)).toBe('05.03.2026');
});
