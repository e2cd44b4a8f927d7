// A recorded throw, and the text that it is stored as.
import { itemAt, range } from '../../../shared/lists.ts';
import { normalised, poseBetween, type Pose } from './space.ts';

export const TICKS_PER_SECOND = 120;

export const SURFACES = ['baize', 'wood', 'die'] as const;
export type Surface = (typeof SURFACES)[number];

interface Keyframe extends Pose {
  readonly tick: number;
}

/** One blank die's path. It starts at tick 0, and ends with its own z axis pointing up. */
export type Track = readonly Keyframe[];

export interface RecordedContact {
  readonly tick: number;
  readonly surface: Surface;
  /** From 0 to 1. */
  readonly hardness: number;
  /** From -1 at the left wall to 1 at the right. */
  readonly pan: number;
}

/** A throw from the player's side. */
export interface Recording {
  readonly tracks: readonly Track[];
  readonly contacts: readonly RecordedContact[];
}

export function ticksIn({ tracks }: Recording): number {
  return Math.max(...tracks.map((track) => itemAt(track, -1).tick));
}

export function poseAt(track: Track, tick: number): Pose {
  const next = track.findIndex((keyframe) => keyframe.tick > tick);
  if (next <= 0) return itemAt(track, next);
  const [from, to] = [itemAt(track, next - 1), itemAt(track, next)];
  return poseBetween(from, to, (tick - from.tick) / (to.tick - from.tick));
}

// Every number is a whole count of steps from -2048 to 2047, written as two digits in base 64.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ZERO = 2048;
const STEPS_PER_EDGE = 256;
const STEPS_PER_UNIT = 2000;

function write(steps: readonly number[]): string {
  const codes = steps.map((count) => Math.round(count) + ZERO);
  return codes.map((code) => DIGITS.charAt(code >> 6) + DIGITS.charAt(code & 63)).join('');
}

/** Reads rows of `width` numbers. `readRow` takes them in order, each with its steps to the unit. */
function read<Row>(
  text: string,
  width: number,
  readRow: (take: (steps?: number) => number) => Row,
): Row[] {
  let place = 0;
  const digit = (): number => DIGITS.indexOf(text.charAt(place++));
  const take = (steps = 1): number => (digit() * 64 + digit() - ZERO) / steps;
  return range(1, text.length / (2 * width)).map(() => readRow(take));
}

function packTrack(track: Track): string {
  return write(
    track.flatMap(({ tick, centre, rotation }) => [
      tick,
      ...centre.map((part) => part * STEPS_PER_EDGE),
      ...rotation.map((part) => part * STEPS_PER_UNIT),
    ]),
  );
}

function unpackTrack(text: string): Track {
  return read(text, 8, (take) => ({
    tick: take(),
    centre: [take(STEPS_PER_EDGE), take(STEPS_PER_EDGE), take(STEPS_PER_EDGE)],
    rotation: normalised([take(), take(), take(), take()]),
  }));
}

/** The contacts and then each track, with spaces between. */
export function pack({ tracks, contacts }: Recording): string {
  const steps = contacts.flatMap(({ tick, surface, hardness, pan }) => [
    tick,
    SURFACES.indexOf(surface),
    hardness * STEPS_PER_UNIT,
    pan * STEPS_PER_UNIT,
  ]);
  return [write(steps), ...tracks.map(packTrack)].join(' ');
}

export function unpack(text: string): Recording {
  const [contacts = '', ...tracks] = text.split(' ');
  return {
    tracks: tracks.map(unpackTrack),
    contacts: read(contacts, 4, (take) => ({
      tick: take(),
      surface: itemAt(SURFACES, take()),
      hardness: take(STEPS_PER_UNIT),
      pan: take(STEPS_PER_UNIT),
    })),
  };
}
