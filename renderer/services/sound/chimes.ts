// The sounds that have a tune. All are in G major, so that they agree when they overlap.
import { finished, ring, silence, type Resonance, type Samples } from './synthesis.ts';

const NOTES = { G3: 196, B3: 246.9, D4: 293.7, G4: 392, B4: 493.9, D5: 587.3, G5: 784, D6: 1174.7 };

/** A pitch as a multiple of the note's, with a level and a decay. */
type Overtone = readonly [ratio: number, level: number, decay: number];

const BRASS: readonly Overtone[] = [
  [0.5, 0.22, 0.75],
  [1, 1, 0.6],
  [1.21, 0.4, 0.35],
  [1.5, 0.2, 0.3],
  [2, 0.65, 0.3],
  [2.67, 0.45, 0.17],
  [3.42, 0.35, 0.11],
  [4.3, 0.25, 0.06],
  [5.5, 0.2, 0.03],
  [6.9, 0.15, 0.012],
];

/** A bar struck with felt. */
const MALLET: readonly Overtone[] = [
  [1, 1, 1],
  [2, 0.3, 0.6],
  [3, 0.1, 0.35],
  [4, 0.12, 0.15],
];

function modesOf(
  overtones: readonly Overtone[],
  hz: number,
  force: number,
  sustain = 1,
): Resonance[] {
  return overtones.map(([ratio, level, decay]) => ({
    hz: hz * ratio,
    level: level * force,
    decay: decay * sustain,
  }));
}

/** Rung twice, as for last orders. */
export function bell(): Samples {
  const samples = silence(2.8);
  for (const [at, force] of [
    [0, 0.8],
    [0.26, 1],
  ] as const) {
    ring(samples, at, modesOf(BRASS, NOTES.D6, force), 0.0006);
    // No bell is quite round, so each mode has a near twin, and the two beat.
    ring(samples, at, modesOf(BRASS, NOTES.D6 + 3.1, force * 0.4), 0.0006);
  }
  return finished(samples);
}

type Note = readonly [at: number, hz: number, force: number, sustain: number];

function tune(seconds: number, attack: number, notes: readonly Note[]): Samples {
  const samples = silence(seconds);
  for (const [at, hz, force, sustain] of notes) {
    ring(samples, at, modesOf(MALLET, hz, force, sustain), attack);
  }
  return finished(samples);
}

/** A shrug, and no buzzer: most hands end this way. */
export function stuck(): Samples {
  return tune(0.8, 0.012, [
    [0, NOTES.D4, 1, 0.09],
    [0.15, NOTES.B3, 1, 0.15],
  ]);
}

export function win(): Samples {
  return tune(1.9, 0.005, [
    [0, NOTES.D4, 0.7, 0.16],
    [0.1, NOTES.G4, 0.75, 0.18],
    [0.2, NOTES.B4, 0.8, 0.2],
    [0.3, NOTES.D5, 0.85, 0.22],
    [0.46, NOTES.G3, 0.55, 0.4],
    [0.47, NOTES.B4, 0.45, 0.36],
    [0.48, NOTES.G5, 0.9, 0.36],
  ]);
}

export function right(): Samples {
  return tune(0.8, 0.003, [
    [0, NOTES.G5, 0.8, 0.09],
    [0.09, NOTES.D6, 1, 0.15],
  ]);
}
