// The language gives the words of a date or a figure, and the region its order and separators.
import { afterEach, describe, expect, test } from 'vitest';
import * as format from '../../../renderer/words/formatting/format.ts';
import { dayOf } from '../../../shared/calendar.ts';
import { setRegion } from '../../../shared/language/customs.ts';
import { LANGUAGES, type Language } from '../../../shared/language/languages.ts';
import { speak } from '../../catalogues.ts';

const MOMENT = { at: Date.UTC(2026, 0, 8, 14, 30), offset: 0 };
const THURSDAY = dayOf(MOMENT);

function liveIn(tag: string, language: string) {
  speak(language as Language);
  setRegion({ dates: tag, numbers: tag });
}
const plain = (text: string) => text.replace(/\s/g, ' ');
afterEach(() => liveIn('en-GB', 'en'));

/** Under each region: a day, a long day, the week's first day, and a number. */
const CUSTOMS = {
  en: {
    lists: ['1, 2 and 3', '7 or 8'],
    'en-US': ['Jan 8, 2026', 'Thursday, January 8, 2026', 'Sunday', '12,345.6'],
    'fr-FR': ['08/01/2026', 'Thursday, 8 January 2026', 'Monday', '12 345,6'],
  },
  de: {
    lists: ['1, 2 und 3', '7 oder 8'],
    'de-DE': ['08.01.2026', 'Donnerstag, 8. Januar 2026', 'Montag', '12.345,6'],
    'de-AT': ['08.01.2026', 'Donnerstag, 8. Jänner 2026', 'Montag', '12 345,6'],
    'en-US': ['01/08/2026', 'Donnerstag, 8. Januar 2026', 'Sonntag', '12,345.6'],
  },
  fr: {
    lists: ['1, 2 et 3', '7 ou 8'],
    'fr-FR': ['8 janv. 2026', 'jeudi 8 janvier 2026', 'lundi', '12 345,6'],
    'fr-CA': ['8 janv. 2026', 'jeudi 8 janvier 2026', 'dimanche', '12 345,6'],
    'de-DE': ['08.01.2026', 'jeudi 8 janvier 2026', 'lundi', '12.345,6'],
  },
  es: {
    lists: ['1, 2 y 3', '7 u 8'],
    'es-ES': ['8 ene 2026', 'jueves, 8 de enero de 2026', 'lunes', '12.345,6'],
    'es-MX': ['8 ene 2026', 'jueves, 8 de enero de 2026', 'domingo', '12,345.6'],
    'ja-JP': ['2026/01/08', 'jueves, 8 de enero de 2026', 'domingo', '12,345.6'],
  },
};

const SHIPPED = Object.entries(CUSTOMS).filter(([language]) => language in LANGUAGES);

describe.each(SHIPPED)('in %s', (language, { lists, ...regions }) => {
  test.each(Object.entries(regions))('under %s', (tag, [day, longDay, firstDay, figure]) => {
    liveIn(tag, language);
    expect(format.when(MOMENT)).toContain(day);
    // English's comma comes and goes from one Electron to the next.
    expect(format.longDayName(THURSDAY).replace(',', '')).toBe(longDay.replace(',', ''));
    expect(format.weekdayNames('long')[0]).toBe(firstDay);
    expect(plain(format.number(12345.6, 1))).toBe(figure);
    expect(format.percent(0.456, 1)).toMatch(new RegExp(`^45[${figure.at(-2)}]6[\u00A0\u202F]?%$`));
    expect([format.allOf([1, 2, 3]), format.anyOf([7, 8])]).toEqual(lists);
  });
});
