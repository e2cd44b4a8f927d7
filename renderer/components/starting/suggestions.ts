import { regional } from '../../../shared/language/customs.ts';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { languageInUse } from '../../../shared/language/translate.ts';
import { range } from '../../../shared/lists.ts';

/** The name from each of its words to its end. */
function fromEachWord(name: string): string[] {
  return [...name.matchAll(/[^\s-]+/g)].map(({ index }) => name.slice(index));
}

const LOOSELY = { sensitivity: 'base', ignorePunctuation: true } as const;

const collators = regional(() => {
  const { tag } = LANGUAGES[languageInUse()];
  return {
    // English takes n for ñ, and German's search takes ue for ü.
    spellings: [
      new Intl.Collator('en', LOOSELY),
      new Intl.Collator(tag, { ...LOOSELY, usage: 'search' }),
    ],
    order: new Intl.Collator(tag, { sensitivity: 'base' }),
  };
});

/** Those with a word that begins as typed, accents, case and punctuation aside, in the language's order. */
export function suggestNames(known: readonly string[], typed: string): string[] {
  const { spellings, order } = collators();
  const isTyped = (text: string): boolean =>
    spellings.some((spelling) => spelling.compare(text, typed) === 0);
  // Texts that match may differ in length, as ß does from ss.
  const beginsSo = (text: string): boolean =>
    range(0, text.length).some((end) => isTyped(text.slice(0, end)));
  return known.filter((name) => fromEachWord(name).some(beginsSo)).sort(order.compare);
}
