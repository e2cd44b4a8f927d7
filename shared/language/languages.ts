/** By its folder in `locales/`: what each calls itself, and the tag that it is spoken under. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en-GB' },
  de: { name: 'Deutsch', tag: 'de' },
  es: { name: 'Español', tag: 'es' },
  fr: { name: 'Français', tag: 'fr' },
} as const;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CHOICES = ['system', ...(Object.keys(LANGUAGES) as Language[])] as const;
export type LanguageChoice = (typeof LANGUAGE_CHOICES)[number];

/** A catalogue is read in parts: main's own, the page's, and what the pub's people say. */
export const PAGE_PARTS = ['page', 'talk'] as const;
export type Part = 'desktop' | (typeof PAGE_PARTS)[number];

/** One part of a catalogue, in Fluent's syntax. */
export interface Words {
  readonly language: Language;
  readonly text: string;
}

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

/** @param preferred the system's languages as tags, the best first */
export function languageFor(choice: LanguageChoice, preferred: readonly string[]): Language {
  if (choice !== 'system') return choice;
  return preferred.map((tag) => tag.replace(/[-_.@].*/, '').toLowerCase()).find(isLanguage) ?? 'en';
}
