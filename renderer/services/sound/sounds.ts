import type { Preferences } from '../preferences.ts';
import type { Cue } from './cues.ts';
import type { Speaker } from './speaker.ts';

/** The system's speaker, as loud as the player has set it. Home is silent, so it loads when wanted. */
export class Sounds {
  readonly #preferences: Preferences;
  /** Every request waits on this one promise, and so keeps its turn. */
  #speaker: Promise<Speaker> | undefined;

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  play(cues: readonly Cue[]): void {
    void this.#load().then((speaker) => speaker.play(cues));
  }

  stop(): void {
    void this.#speaker?.then((speaker) => speaker.stop());
  }

  warmUp(): void {
    void this.#load().then((speaker) => speaker.warmUp());
  }

  #load(): Promise<Speaker> {
    const loudness = (): number => {
      const { muted, volume } = this.#preferences.settings;
      return muted ? 0 : volume / 100;
    };
    return (this.#speaker ??= import('./speaker.ts').then(
      ({ Speaker }) => new Speaker(() => new AudioContext(), loudness),
    ));
  }
}
