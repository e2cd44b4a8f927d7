// Numbers, lists and dates, as the app writes them. Separators follow the region; ordinals, lists
// and per cent follow the language, like the sentences that hold them.
import { Figure, number, Place, regional } from '../../../shared/language/customs.ts';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { listTiles, type Tiles } from '../../../shared/rules/tiles.ts';

export { number };
export * from './dates.ts';
export { firstDayOfWeek, weekStart } from './weeks.ts';

const list = (type: Intl.ListFormatType): (() => Intl.ListFormat) =>
  regional(() => new Intl.ListFormat(LANGUAGES[languageInUse()].tag, { type }));
const ALL = list('conjunction');
const ANY = list('disjunction');

export function signed(value: number, digits: 0 | 1 | 2): string {
  const text = number(value, digits);
  return value > 0 && text !== number(0, digits) ? `+${text}` : text;
}

/** Never rounds a possibility to 0%, or a doubt to 100%. */
export function percent(chance: number, digits: 0 | 1 = 0): string {
  const least = 10 ** -digits;
  const value = chance * 100;
  if (value > 1e-9 && value < least / 2)
    return t('format-percent-under', { value: new Figure(least, digits) });
  if (value < 100 - 1e-9 && value >= 100 - least / 2)
    return t('format-percent-over', { value: new Figure(100 - least, digits) });
  return t('format-percent', { value: new Figure(value, digits) });
}

export function ordinal(place: number): string {
  return t('format-ordinal', { place: new Place(place) });
}

/** Joins the sentences that apply, and passes over the rest. */
export function sentences(...lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join(' ');
}

export function allOf(items: readonly (string | number)[]): string {
  return ALL().format(items.map(String));
}

export function anyOf(items: readonly (string | number)[]): string {
  return ANY().format(items.map(String));
}

export function tileList(tiles: Tiles): string {
  return allOf(listTiles(tiles));
}
