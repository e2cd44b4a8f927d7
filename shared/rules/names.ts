import { ok, refuse, type Result } from '../result.ts';

export const LONGEST_NAME = 24;
/** One character may be many code units (a family emoji is eleven), but not without limit. */
export const MOST_NAME_UNITS = 400;
/** Stored for a lone player who gives no name. It is the same in every language, so they stay one player. */
export const UNNAMED_FRIEND = 'Player';
export type NameRefusal = 'empty-name' | 'long-name' | 'broken-name';

const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu;
/** Marks that would reverse or isolate the text around a name. */
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;

/** What two spellings of one person's name have in common: they may differ by case or spacing. */
export function nameKey(name: string): string {
  // Going through upper case also joins ß with ss, and ς with σ.
  return name
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC');
}

export function parseName(text: string): Result<string, NameRefusal> {
  const tidy = text
    .replace(DIRECTION_CONTROLS, '')
    .replace(/[\p{White_Space}\uFEFF]+/gu, ' ')
    .trim();
  // Normalising a run of accents takes time in the square of its length.
  if (tidy.length > MOST_NAME_UNITS) return refuse('long-name');
  const name = tidy.normalize('NFC');
  if (!name.isWellFormed() || /\p{Cc}/u.test(name)) return refuse('broken-name');
  if (nameKey(name) === '') return refuse('empty-name');
  if (name.length <= LONGEST_NAME) return ok(name);
  const characters = [...new Intl.Segmenter().segment(name)].length;
  return characters > LONGEST_NAME || name.length > MOST_NAME_UNITS
    ? refuse('long-name')
    : ok(name);
}
