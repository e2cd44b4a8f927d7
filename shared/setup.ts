// What a player chooses before a game, and the game that follows from it.
import { FIRST_TO_THREE, FIVE_ROUNDS, KNOCKOUT, type Format } from './formats/index.ts';
import { opponentSeat } from './opponents/index.ts';
import type { MargesMood } from './opponents/marge.ts';
import { FIRST_PERSON, type PersonId } from './household/people.ts';
import {
  friendSeat,
  MODE_FORMATS,
  type FriendSeat,
  type GameHeader,
  type Mode,
  type Seat,
} from './rules/record.ts';
import type { Rules } from './rules/rules.ts';

/** How Friends sit. A set-up of another mode carries it unused, so that it is not lost. */
export interface Company {
  readonly friends: readonly string[];
  /** Which person each of them is, if any. Names that have only been typed lack it. */
  readonly people?: readonly (PersonId | null)[];
  /** Marge's seat among them, from 1, if she has one. */
  readonly margeSeat?: number;
}

export interface Setup extends Company {
  readonly mode: Mode;
  readonly rules: Rules;
  /** That of Friends. */
  readonly format: Format;
  readonly mood: MargesMood;
  readonly ownDice: boolean;
}

/** One of each kind, at its usual length. */
export const USUAL_FORMATS: readonly Format[] = [FIVE_ROUNDS, FIRST_TO_THREE, KNOCKOUT];

/** A game before it has dice. */
export type Terms = Omit<GameHeader, 'id' | 'dice'>;

export function formatOf({ mode, format }: Pick<Setup, 'mode' | 'format'>): Format {
  return mode === 'friends' ? format : MODE_FORMATS[mode];
}

export function friendsOf({ friends, people }: Company): FriendSeat[] {
  return friends.map((name, index) => friendSeat(name, people?.[index]));
}

export function withFriends(setup: Setup, seats: readonly FriendSeat[]): Setup {
  const people = seats.map(({ person }) => person ?? null);
  const friends = seats.map(({ name }) => name);
  return { ...setup, friends, people };
}

function seatsOf(setup: Setup): Seat[] {
  const { mode, mood, margeSeat } = setup;
  // The launcher puts whoever is playing in this seat.
  const owner: Seat = { kind: 'owner', person: FIRST_PERSON };
  const marge = opponentSeat(mood);
  if (mode === 'solo') return [owner];
  if (mode === 'match') return [owner, marge];
  const seats: Seat[] = friendsOf(setup);
  return margeSeat === undefined ? seats : seats.toSpliced(margeSeat - 1, 0, marge);
}

export function termsOf(setup: Setup): Terms {
  return { rules: setup.rules, format: formatOf(setup), seats: seatsOf(setup) };
}
