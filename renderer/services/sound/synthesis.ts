// Sounds as arithmetic. A struck thing rings at a few pitches, its modes, each dying at its own rate.

export const SAMPLE_RATE = 48_000;

/** Mono, at `SAMPLE_RATE`. */
export type Samples = Float32Array<ArrayBuffer>;

export interface Resonance {
  readonly hz: number;
  readonly level: number;
  /** The seconds in which it falls to about a third. */
  readonly decay: number;
}

/** After this many decays, a sound is 70 dB down and is left out. */
const DECAYS_HEARD = 8;

export function silence(seconds: number): Samples {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE));
}

function addAt(samples: Samples, index: number, value: number): void {
  samples[index] = (samples[index] ?? 0) + value;
}

/** Adds modes struck `at` a time in seconds. A soft blow has an `attack`, and a hard one none. */
export function ring(samples: Samples, at: number, modes: readonly Resonance[], attack = 0): void {
  const start = Math.round(at * SAMPLE_RATE);
  const rise = attack * SAMPLE_RATE;
  for (const { hz, level, decay } of modes) {
    const length = Math.min(samples.length - start, Math.round(DECAYS_HEARD * decay * SAMPLE_RATE));
    const angle = (2 * Math.PI * hz) / SAMPLE_RATE;
    const loss = Math.exp(-1 / (decay * SAMPLE_RATE));
    // Each sample of a dying sine follows from the two before, which is far cheaper than Math.sin.
    const [pull, drag] = [2 * loss * Math.cos(angle), loss * loss];
    let previous = 0;
    let value = level * Math.sin(angle);
    for (let age = 1; age < length; age++) {
      addAt(samples, start + age, age < rise ? (value * age) / rise : value);
      const next = pull * value - drag * previous;
      previous = value;
      value = next;
    }
  }
}

export interface Hiss {
  /** The middle of its band. */
  readonly hz: number;
  /** The band's middle over its width: about 1 is a rush, and 10 a whistle. */
  readonly focus: number;
  readonly seconds: number;
  /** Its level, as its age runs from 0 to 1. */
  readonly shape: (age: number) => number;
}

/** Adds a band of noise, through a state-variable filter. */
export function hiss(samples: Samples, at: number, band: Hiss, random: () => number): void {
  const start = Math.round(at * SAMPLE_RATE);
  const length = Math.min(samples.length - start, band.seconds * SAMPLE_RATE);
  const tuning = 2 * Math.sin((Math.PI * band.hz) / SAMPLE_RATE);
  // A narrow or low band passes less of the noise; this evens them out.
  const makeUp = Math.sqrt(1 / (band.focus * tuning));
  let low = 0;
  let middle = 0;
  for (let age = 0; age < length; age++) {
    low += tuning * middle;
    middle += tuning * (random() * 2 - 1 - low - middle / band.focus);
    addAt(samples, start + age, middle * makeUp * band.shape(age / length));
  }
}

/** A shape for a `Hiss` that starts at `level` and dies away. */
export function dying(level: number): (age: number) => number {
  return (age) => level * ((1 - age) * (1 - age)) ** 2;
}

/** Fades the last fifth, so that no sound ends with a click, and scales the peak to 1. */
export function finished(samples: Samples): Samples {
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const last = samples.length - 1;
  for (let index = 0; index <= last; index++) {
    const fade = Math.min(1, (5 * (last - index)) / last);
    samples[index] = ((samples[index] ?? 0) * fade) / peak;
  }
  return samples;
}
