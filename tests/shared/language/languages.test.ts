import { expect, test } from 'vitest';
import { languageFor, LANGUAGES, type Language } from '../../../shared/language/languages.ts';

const ALL = Object.keys(LANGUAGES) as Language[];

test.each(ALL)('%s is found under any name that a system gives it', (language) => {
  const names = ['', '-CH', '_BE.UTF-8', '-Latn-419', '.UTF-8', '@euro'].map(
    (end) => language + end,
  );
  for (const name of [...names, language.toUpperCase()])
    expect(languageFor('system', ['zu-ZA', name, ...ALL]), name).toBe(language);
});

test.each(ALL)('the choice of %s overrules the system', (language) => {
  for (const other of ALL) expect(languageFor(language, [other])).toBe(language);
});

test.each([[[]], [['']], [['C', 'POSIX']], [['zu-DE']], [['constructor']], [['dee', 'fry']]])(
  'a system that prefers %j gets English',
  (preferred) => expect(languageFor('system', preferred)).toBe('en'),
);

test.each(ALL)('%s is spoken under a tag of its own', (language) => {
  expect(new Intl.Locale(LANGUAGES[language].tag).language).toBe(language);
});
