// Gives a test the real catalogues. Importing it is enough for English.
import { LOCALES, textOf } from '../scripts/catalogues/index.mjs';
import { PARTS, readCatalogue } from '../scripts/catalogues/read.mjs';
import type { Language } from '../shared/language/languages.ts';
import { learn } from '../shared/language/translate.ts';

const texts: Map<string, string> = (globalThis['catalogueTexts'] ??= new Map());

/** Test files share their modules, so one that speaks another language must end in English. */
export function speak(language: Language) {
  if (!texts.has(language)) {
    const catalogue = readCatalogue(LOCALES, language);
    texts.set(language, PARTS.map((part) => textOf(catalogue, part)).join('\n'));
  }
  learn({ language, text: texts.get(language) });
}

speak('en');
