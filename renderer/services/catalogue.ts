import type { Bridge } from '../../shared/bridge.ts';
import { PAGE_PARTS, type Language } from '../../shared/language/languages.ts';
import { languageInUse, learn } from '../../shared/language/translate.ts';
import { unwrap } from '../../shared/result.ts';
import type { Preferences } from './preferences.ts';
import { Watched } from './watched.ts';

type Parts = readonly (typeof PAGE_PARTS)[number][];

/** Keeps the page's words in the language that main speaks. */
export class Catalogue extends Watched {
  /** The one whose words the page has. It follows the setting a moment later. */
  #language: Language | undefined;
  readonly #bridge: Bridge;
  readonly #preferences: Preferences;
  #learning: Promise<void> = Promise.resolve();
  #talk: Promise<void> | undefined;

  constructor(bridge: Bridge, preferences: Preferences) {
    super();
    this.#bridge = bridge;
    this.#preferences = preferences;
  }

  /** Resolves once Home can be drawn. */
  follow(): Promise<void> {
    let choice = this.#preferences.settings.language;
    this.#preferences.watch(() => {
      if (this.#preferences.settings.language === choice) return;
      choice = this.#preferences.settings.language;
      void this.#learn(() => (choice === this.#language ? [] : PAGE_PARTS));
    });
    return this.#learn(() => ['page']);
  }

  /** What the pub's people say is as long as all the rest, and Home has none of it. */
  learnTalk(): Promise<void> {
    return (this.#talk ??= this.#learn(() => ['talk']));
  }

  /** Resolves once the words have caught up with the setting. */
  settled(): Promise<void> {
    return this.#learning;
  }

  /** In turn, so that the last answer is the last to be learnt. */
  #learn(parts: () => Parts): Promise<void> {
    return (this.#learning = this.#learning.then(async () => {
      const answers = await Promise.all(parts().map((part) => this.#bridge.readWords(part)));
      const words = answers.map((answer) => unwrap(answer));
      // The choice has changed since a lone part was asked for, and the whole is on its way.
      if (this.#language && words.length === 1 && words[0]?.language !== this.#language) return;
      words.forEach(learn);
      if (this.#language === languageInUse()) return;
      this.#language = languageInUse();
      this.changed();
    }));
  }
}
