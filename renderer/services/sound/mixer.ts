import type { Sound, Voice } from './cues.ts';
import { SAMPLE_RATE } from './synthesis.ts';

/** Seconds. A sound cut any faster clicks. */
const FADE = 0.03;

/** Plays voices on any audio context, live or offline. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #onSilence: () => void;
  readonly #buffers = new Map<Sound, AudioBuffer>();
  /** Every source that is waiting or sounding, with its fader. */
  readonly #playing = new Map<AudioBufferSourceNode, GainNode>();

  constructor(context: BaseAudioContext, onSilence: () => void = () => {}) {
    this.#context = context;
    this.#onSilence = onSilence;
  }

  get isSilent(): boolean {
    return this.#playing.size === 0;
  }

  play(voices: readonly Voice[], volume: number): void {
    // Synthesis takes time, so it is all done before the clock is read.
    for (const { sound } of voices) this.bufferOf(sound);
    const now = this.#context.currentTime;
    for (const voice of voices) this.#start(voice, now, volume);
  }

  stop(): void {
    const now = this.#context.currentTime;
    for (const [source, fader] of this.#playing) {
      fader.gain.setTargetAtTime(0, now, FADE / 8);
      source.stop(now + FADE);
    }
  }

  #start({ sound, at, gain, rate, pan }: Voice, now: number, volume: number): void {
    const source = this.#context.createBufferSource();
    const fader = this.#context.createGain();
    const panner = this.#context.createStereoPanner();
    source.buffer = this.bufferOf(sound);
    source.playbackRate.value = rate;
    fader.gain.value = gain * volume;
    panner.pan.value = pan;
    source.connect(fader).connect(panner).connect(this.#context.destination);
    source.addEventListener('ended', () => {
      panner.disconnect();
      this.#playing.delete(source);
      if (this.isSilent) this.#onSilence();
    });
    this.#playing.set(source, fader);
    source.start(now + at / 1000);
  }

  /** A sound is synthesised when it is first asked for. */
  bufferOf(sound: Sound): AudioBuffer {
    const known = this.#buffers.get(sound);
    if (known) return known;
    const samples = sound.synthesise();
    const buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(sound, buffer);
    return buffer;
  }
}
