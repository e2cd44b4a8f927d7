import { LANGUAGES } from '../../../shared/language/languages.ts';
import { languageInUse } from '../../../shared/language/translate.ts';
import { range } from '../../../shared/lists.ts';

/** The name from each of its words to its end. */
function fromEachWord(name: string): string[] {
  return [...name.matchAll(/[^\s-]+/g)].map(({ index }) => name.slice(index));
}

/** Those with a word that begins as typed, accents and case aside, in the language's order. */
export function suggestNames(known: readonly string[], typed: string): string[] {
  const letters = new Intl.Collator(LANGUAGES[languageInUse()].tag, { sensitivity: 'base' });
  const wanted = typed.trim();
  // Texts that match may differ in length, as ß does from ss.
  const beginsSo = (text: string): boolean =>
    range(0, text.length).some((end) => letters.compare(text.slice(0, end), wanted) === 0);
  return known.filter((name) => fromEachWord(name).some(beginsSo)).sort(letters.compare);
}
