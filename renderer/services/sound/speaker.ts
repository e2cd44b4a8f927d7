import { SOUNDS, voicesOf, type Cue } from './cues.ts';
import { Mixer } from './mixer.ts';

interface Output {
  readonly context: AudioContext;
  readonly mixer: Mixer;
}

/** Plays cues aloud. It opens no audio until it has to, and sleeps whenever nothing is sounding. */
export class Speaker {
  readonly #makeContext: () => AudioContext;
  readonly #loudness: () => number;
  #output: Output | undefined;

  /** `loudness` runs from 0, which is silent, to 1. */
  constructor(makeContext: () => AudioContext, loudness: () => number) {
    this.#makeContext = makeContext;
    this.#loudness = loudness;
  }

  play(cues: readonly Cue[]): void {
    const loudness = this.#loudness();
    if (loudness === 0 || cues.length === 0) return;
    const { context, mixer } = this.#open();
    // Loudness is heard roughly as the square root of the level.
    mixer.play(voicesOf(cues, Math.random), loudness ** 2);
    void context.resume();
  }

  /** Fades out what is ringing, and drops what has yet to start. */
  stop(): void {
    this.#output?.mixer.stop();
  }

  /** Does the slow work ahead of time, so that the first throw need not. */
  warmUp(): void {
    if (this.#loudness() === 0) return;
    const { context, mixer } = this.#open();
    // A task for each, so that frames and presses get in between.
    for (const sound of SOUNDS) setTimeout(() => mixer.bufferOf(sound));
    if (mixer.isSilent) void context.suspend();
  }

  #open(): Output {
    if (this.#output) return this.#output;
    const context = this.#makeContext();
    // A running context keeps the processor awake even in silence.
    this.#output = { context, mixer: new Mixer(context, () => void context.suspend()) };
    return this.#output;
  }
}
