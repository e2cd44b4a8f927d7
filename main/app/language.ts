// Which language the app speaks. Main decides, since it has the system's choice and the player's.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import {
  languageFor,
  type Language,
  type LanguageChoice,
  type Part,
  type Words,
} from '../../shared/language/languages.ts';
import { learn } from '../../shared/language/translate.ts';

export const languageNews = new EventEmitter<{ change: [] }>();
let spoken: Language | undefined;

export function readWords(part: Part): Words {
  const language = spoken ?? 'en';
  const path = join(app.getAppPath(), 'dist', 'words', `${language}-${part}.ftl`);
  return { language, text: readFileSync(path, 'utf8') };
}

export function chooseLanguage(choice: LanguageChoice): void {
  const language = languageFor(choice, app.getPreferredSystemLanguages());
  if (language === spoken) return;
  spoken = language;
  learn(readWords('desktop'));
  languageNews.emit('change');
}
