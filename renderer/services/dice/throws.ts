// Which recorded throw a roll gets, and how it plays out on screen.
import { itemAt } from '../../../shared/lists.ts';
import type { DiceCount, Face } from '../../../shared/rules/dice.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { marked, type Die } from './die.ts';
import {
  poseAt,
  TICKS_PER_SECOND,
  ticksIn,
  unpack,
  type RecordedContact,
  type Recording,
} from './recording.ts';
import { compose, rotate, turnAbout, UP, type Pose } from './space.ts';

/** The player throws from the near left, and an opponent from the far right. */
export const SIDES = ['player', 'opponent'] as const;
export type Side = (typeof SIDES)[number];

/** Packed recordings, by the number of dice. */
export type ThrowLibrary = Readonly<Record<DiceCount, readonly string[]>>;

/** All that is known before the dice leave the hand. The faces are not, so a throw gives nothing away. */
export interface ThrowContext {
  readonly gameId: string;
  /** Counts every roll of the game, whoever made it. */
  readonly rollNumber: number;
  readonly count: DiceCount;
  readonly side: Side;
  /** The last third plays slower. */
  readonly isHanging?: boolean;
}

export interface Throw {
  /** Equal for two picks of one roll, and for no others. */
  readonly key: string;
  readonly recording: Recording;
  readonly side: Side;
  readonly isHanging: boolean;
}

export interface Contact extends Omit<RecordedContact, 'tick'> {
  /** When it is seen, from 0 at the start of the flight to 1 at its end. */
  readonly progress: number;
}

/** A game goes through the library from a place of its own, a step a roll, so no throw soon repeats. */
export function pickThrow(library: ThrowLibrary, occasion: ThrowContext): Throw {
  const { gameId, rollNumber, count, side, isHanging = false } = occasion;
  const packed = library[count];
  const first = Math.floor(seededRandom(gameId)() * packed.length);
  return {
    key: [gameId, rollNumber, count, side].join(' '),
    recording: unpack(itemAt(packed, (first + rollNumber) % packed.length)),
    side,
    isHanging,
  };
}

/** The share of a recording after which a hanging throw starts to slow. */
export const HANG_FROM = 2 / 3;
/** The delay grows as a square, so that the dice slow without a jolt. This much adds 40% in all. */
const DRAG = 3.6;

/** When a share of the recording is seen, in lengths of the recording. */
function seenAt({ isHanging }: Throw, share: number): number {
  return isHanging ? share + DRAG * Math.max(0, share - HANG_FROM) ** 2 : share;
}

/** The inverse of `seenAt`. */
function shareAt({ isHanging }: Throw, time: number): number {
  if (!isHanging || time <= HANG_FROM) return time;
  return HANG_FROM + (Math.sqrt(1 + 4 * DRAG * (time - HANG_FROM)) - 1) / (2 * DRAG);
}

/** The milliseconds that a throw takes at its own speed, with its hang if it has one. */
export function naturalLength(thrown: Throw): number {
  return (ticksIn(thrown.recording) / TICKS_PER_SECOND) * 1000 * seenAt(thrown, 1);
}

export function contactsOf(thrown: Throw): Contact[] {
  const ticks = ticksIn(thrown.recording);
  return thrown.recording.contacts.map(({ tick, surface, hardness, pan }) => ({
    progress: seenAt(thrown, tick / ticks) / seenAt(thrown, 1),
    surface,
    hardness,
    pan: thrown.side === 'player' ? pan : -pan,
  }));
}

const HALF_TURN = turnAbout(UP, Math.PI);

/** Marge's throws are the player's, turned half round. A mirror would reverse the dice. */
export function fromSide(side: Side, pose: Pose): Pose {
  if (side === 'player') return pose;
  return { centre: rotate(pose.centre, HALF_TURN), rotation: compose(pose.rotation, HALF_TURN) };
}

/** The dice at a `progress` from 0 to 1, marked from the start so that they land on `faces`. */
export function thrownDice(thrown: Throw, faces: readonly Face[], progress: number): Die[] {
  const { recording, side } = thrown;
  const tick = shareAt(thrown, progress * seenAt(thrown, 1)) * ticksIn(recording);
  return faces.map((face, index) => {
    const track = itemAt(recording.tracks, index);
    // Any number will do for the spin that varies between tracks and holds along one.
    return marked(fromSide(side, poseAt(track, tick)), face, track.length);
  });
}

/** Picked-up dice are seen to go this share of the way to the hand, and to rise this many edges. */
const SEEN_CARRIED = 0.25;
const SEEN_RISE = 0.9;

/** The dice that lay on the baize, at a `progress` from 0 to 1 in being picked up for a throw. */
export function liftedDice(thrown: Throw, lying: readonly Die[], progress: number): Die[] {
  const [handX, handY] = fromSide(
    thrown.side,
    poseAt(itemAt(thrown.recording.tracks, 0), 0),
  ).centre;
  const carried = SEEN_CARRIED * progress ** 2;
  return lying.map(({ centre: [x, y, z], rotation }) => ({
    centre: [x + (handX - x) * carried, y + (handY - y) * carried, z + SEEN_RISE * progress],
    rotation,
  }));
}
