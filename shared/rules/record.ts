// What is kept of a game: a fixed header and a list of actions that only grows.
import type { Moment } from '../calendar.ts';
import { FIRST_TO_THREE, FIVE_ROUNDS, formatKey, type Format } from '../formats/index.ts';
import type { Choice, Help } from './choice.ts';
import type { Dice } from './dice.ts';
import { sameRules, type Rules } from './rules.ts';
import type { Tiles } from './tiles.ts';

/** A label for filters and the export. How a game is played follows from its format and seats. */
export const MODES = ['solo', 'marge', 'friends'] as const;
export type Mode = (typeof MODES)[number];

/** The format of a record without one. Only Friends may be played in another. */
export const MODE_FORMATS: Readonly<Record<Mode, Format>> = {
  solo: FIVE_ROUNDS,
  marge: FIRST_TO_THREE,
  friends: FIVE_ROUNDS,
};

/** Whether a game of this mode can be played in the format. */
export function playsFormat(mode: Mode, format: Format): boolean {
  return mode === 'friends' || formatKey(format) === formatKey(MODE_FORMATS[mode]);
}

/** Marge's moods, strongest first. */
export const LEVELS = ['sharp', 'chatty', 'sleepy'] as const;
export type Level = (typeof LEVELS)[number];

/** The seats of a Friends game. Marge may have one of them. */
export const FEWEST_FRIENDS = 2;
export const MOST_FRIENDS = 8;

/** Where these two sit, in any game that the owner is in. */
export const OWNER_SEAT = 1;
export const MARGE_SEAT = 2;

export type Seat =
  | { readonly kind: 'owner' }
  | { readonly kind: 'friend'; readonly name: string }
  | { readonly kind: 'marge'; readonly level: Level };

/** `late` is a daily box that was started after its day: the clock alone could not tell. */
export type DiceSource =
  | { readonly kind: 'random' | 'given' | 'daily' | 'late'; readonly code: string }
  | { readonly kind: 'own' };

export interface GameHeader {
  readonly id: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly format: Format;
  readonly seats: readonly Seat[];
  readonly dice: DiceSource;
}

export type { Choice, Help };

export type Deed =
  | { readonly kind: 'roll'; readonly dice: Dice }
  | { readonly kind: 'shut'; readonly tiles: Tiles }
  | Help
  /** Undoes the latest roll of real dice, and the Shut that followed it. */
  | { readonly kind: 'take-back' }
  | { readonly kind: 'abandon' };

export type Action = Deed & Moment;

export interface GameRecord {
  readonly header: GameHeader;
  readonly actions: readonly Action[];
}

export function codeOf({ dice }: GameHeader): string | undefined {
  return dice.kind === 'own' ? undefined : dice.code;
}

/** On its day or late. */
export function isDailyBox({ dice }: Pick<GameHeader, 'dice'>): boolean {
  return dice.kind === 'daily' || dice.kind === 'late';
}

/** Marge's mood, in any game that she has a seat in. */
export function levelOf({ seats }: GameHeader): Level | undefined {
  return seats.find((seat) => seat.kind === 'marge')?.level;
}

export function hasOwner({ seats }: GameHeader): boolean {
  return seats.some((seat) => seat.kind === 'owner');
}

/** Her mood in a match against the owner. Her games with friends are no part of their record. */
export function matchLevelOf(header: GameHeader): Level | undefined {
  return hasOwner(header) ? levelOf(header) : undefined;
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
      return other.kind === 'shut' && one.tiles === other.tiles;
    case 'tutor':
      return other.kind === 'tutor' && sameChoice(one.first, other.first);
    default:
      return one.kind === other.kind;
  }
}

function sameHeader(one: GameHeader, other: GameHeader): boolean {
  const seating = ({ seats }: GameHeader): string =>
    JSON.stringify(seats.map((seat) => (seat.kind === 'friend' ? [seat.name] : seat.kind)));
  return (
    one.id === other.id &&
    one.mode === other.mode &&
    sameRules(one.rules, other.rules) &&
    formatKey(one.format) === formatKey(other.format) &&
    seating(one) === seating(other) &&
    levelOf(one) === levelOf(other) &&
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
