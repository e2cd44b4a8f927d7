// What is kept of a game: a fixed header and a list of actions that only grows.
import type { Moment } from '../calendar.ts';
import { sameTie, type Tie } from '../cup/ties.ts';
import { FIRST_TO_THREE, FIVE_ROUNDS, formatKey, type Format } from '../formats/index.ts';
import { itemAt } from '../lists.ts';
import type { Mood, OpponentId } from '../opponents/index.ts';
import type { PersonId } from '../household/people.ts';
import { isSumDeed, type SumDeed } from './answers.ts';
import type { Choice, Help } from './choice.ts';
import type { Dice } from './dice.ts';
import { sameRules, type Rules } from './rules.ts';
import type { Tiles } from './tiles.ts';

/** Who plays: the owner alone, the owner against an opponent, or a company. It follows from the seats. */
export const MODES = ['solo', 'match', 'friends'] as const;
export type Mode = (typeof MODES)[number];

/** The usual format of each. Only Friends may be played in another. */
export const MODE_FORMATS: Readonly<Record<Mode, Format>> = {
  solo: FIVE_ROUNDS,
  match: FIRST_TO_THREE,
  friends: FIVE_ROUNDS,
};

/** Whether a game of this mode can be played in the format. */
export function playsFormat(mode: Mode, format: Format): boolean {
  return mode === 'friends' || formatKey(format) === formatKey(MODE_FORMATS[mode]);
}

/** The seats of a Friends game. An opponent may have one of them. */
export const FEWEST_FRIENDS = 2;
export const MOST_FRIENDS = 8;

/** Where these two sit, in any game that the owner is in. */
export const OWNER_SEAT = 1;
export const OPPONENT_SEAT = 2;

export interface OpponentSeat {
  readonly kind: 'opponent';
  readonly id: OpponentId;
  readonly mood: Mood;
}

export interface FriendSeat {
  readonly kind: 'friend';
  readonly name: string;
  /** If they are of the household. The name is then theirs as it was on the day. */
  readonly person?: PersonId;
}

export type Seat =
  { readonly kind: 'owner'; readonly person: PersonId } | FriendSeat | OpponentSeat;

export function friendSeat(name: string, person?: PersonId | null): FriendSeat {
  return { kind: 'friend', name, ...(person && { person }) };
}

/** `late` is a daily box that was started after its day: the clock alone could not tell. */
export type DiceSource =
  | { readonly kind: 'random' | 'given' | 'daily' | 'late'; readonly code: string }
  | { readonly kind: 'own' };

export interface GameHeader {
  readonly id: string;
  readonly rules: Rules;
  readonly format: Format;
  readonly seats: readonly Seat[];
  readonly dice: DiceSource;
  /** Its place in the Estuary Cup, if it has one. */
  readonly tie?: Tie;
}

export type { Choice, Help };

export type Deed =
  | { readonly kind: 'roll'; readonly dice: Dice }
  | { readonly kind: 'shut'; readonly tiles: Tiles }
  | Help
  | SumDeed
  /** Undoes the latest roll of real dice, and the Shut that followed it. */
  | { readonly kind: 'take-back' }
  | { readonly kind: 'abandon' };

export type Action = Deed & Moment;

export interface GameRecord {
  readonly header: GameHeader;
  readonly actions: readonly Action[];
}

/** When it was last played. A score that is added up later does not move a game's end. */
export function lastPlayed({ actions }: Pick<GameRecord, 'actions'>): Moment {
  return actions.findLast((action) => !isSumDeed(action)) ?? itemAt(actions, -1);
}

export function codeOf({ dice }: GameHeader): string | undefined {
  return dice.kind === 'own' ? undefined : dice.code;
}

/** On its day or late. */
export function isDailyBox({ dice }: Pick<GameHeader, 'dice'>): boolean {
  return dice.kind === 'daily' || dice.kind === 'late';
}

type Seated = Pick<GameHeader, 'seats'>;

/** The opponent's, in any game that one has a seat in. */
export function moodOf({ seats }: Seated): Mood | undefined {
  return seats.find((seat) => seat.kind === 'opponent')?.mood;
}

export function hasOwner({ seats }: Seated): boolean {
  return seats.some((seat) => seat.kind === 'owner');
}

/** Who sat down to it. A Friends game is the household's, and has nobody. */
export function personOf({ seats }: Seated): PersonId | undefined {
  return seats.find((seat) => seat.kind === 'owner')?.person;
}

export function playedBy<Header extends Seated>(header: Header, person: PersonId): Header {
  const seats = header.seats.map((seat) => (seat.kind === 'owner' ? { ...seat, person } : seat));
  return { ...header, seats };
}

export function modeOf(header: Seated): Mode {
  if (!hasOwner(header)) return 'friends';
  return header.seats.length === 1 ? 'solo' : 'match';
}

export function sameChoice(one: Choice, other: Choice): boolean {
  if (one.kind === 'dice') return other.kind === 'dice' && one.count === other.count;
  return other.kind === 'tiles' && one.tiles === other.tiles;
}

function sameAction(one: Action, other: Action | undefined): boolean {
  if (one.at !== other?.at || one.offset !== other.offset) return false;
  switch (one.kind) {
    case 'roll':
      return (
        other.kind === 'roll' && one.dice[0] === other.dice[0] && one.dice[1] === other.dice[1]
      );
    case 'shut':
    case 'wrong-shut':
      return other.kind === one.kind && one.tiles === other.tiles;
    case 'score':
      return other.kind === 'score' && one.score === other.score;
    case 'tutor':
      return other.kind === 'tutor' && sameChoice(one.first, other.first);
    default:
      return one.kind === other.kind;
  }
}

function sameHeader(one: GameHeader, other: GameHeader): boolean {
  const seating = ({ seats }: GameHeader): string =>
    JSON.stringify(
      seats.map((seat) => (seat.kind === 'friend' ? [seat.name, seat.person] : seat.kind)),
    );
  return (
    one.id === other.id &&
    sameRules(one.rules, other.rules) &&
    formatKey(one.format) === formatKey(other.format) &&
    seating(one) === seating(other) &&
    personOf(one) === personOf(other) &&
    moodOf(one) === moodOf(other) &&
    sameTie(one.tie, other.tie) &&
    one.dice.kind === other.dice.kind &&
    codeOf(one) === codeOf(other)
  );
}

/** How an offered record of a game stands to the one already held. */
export function compareRecords(
  offered: GameRecord,
  held: GameRecord,
): 'same' | 'ahead' | 'behind' | 'diverged' {
  const lead = offered.actions.length - held.actions.length;
  const [shorter, longer] = lead > 0 ? [held, offered] : [offered, held];
  const agree =
    sameHeader(offered.header, held.header) &&
    shorter.actions.every((action, index) => sameAction(action, longer.actions[index]));
  if (!agree) return 'diverged';
  if (lead === 0) return 'same';
  return lead > 0 ? 'ahead' : 'behind';
}
