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
import { giveUp } from './give-up.ts';

export const languageNews = new EventEmitter<{ change: [] }>();
let spoken: Language | undefined;

export function readWords(part: Part): Words {
  const language = spoken ?? 'en';
  const path = join(app.getAppPath(), 'dist', 'words', `${language}-${part}.ftl`);
  try {
    return { language, text: readFileSync(path, 'utf8') };
  } catch (error) {
    // The page would know only that it was refused, and not which file is missing.
    giveUp(error);
    throw error;
  }
}

/**
 * On Linux, Electron reads the first that is set of LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
 * LANGUAGE overrules the rest on every system, as it does for gettext.
 */
function systemLanguages(): string[] {
  return [...(process.env.LANGUAGE?.split(':') ?? []), ...app.getPreferredSystemLanguages()];
}

export function chooseLanguage(choice: LanguageChoice): void {
  const language = languageFor(choice, systemLanguages());
  if (language === spoken) return;
  spoken = language;
  learn(readWords('desktop'));
  languageNews.emit('change');
}
