// The people of a household. One database holds them all.
import { range } from '../lists.ts';

/** `FIRST_PERSON`, or twelve random hexadecimal digits. */
export type PersonId = string;

/** Whose everything is until a second person is added. The id is the same on every computer. */
export const FIRST_PERSON: PersonId = 'first';
export const PERSON_ID_BYTES = 6;
/** No more can be added, though an import may bring more. */
export const MOST_PEOPLE = 16;
export const COLOURS: readonly number[] = range(0, MOST_PEOPLE - 1);

export interface Person {
  readonly id: PersonId;
  /** The first person has none until they are given one. */
  readonly name: string | null;
  /** One of `COLOURS`. */
  readonly colour: number;
  readonly isChild: boolean;
}

export interface Household {
  /** Never empty. */
  readonly people: readonly Person[];
  readonly playing: PersonId;
  /** Those who turned out to be one of `people`. They can be parted again. */
  readonly joined: readonly { readonly person: Person; readonly into: PersonId }[];
}

/** Stands where a person's id would, for Friends games. */
export const HOUSEHOLD = 'household';

export function unnamedPerson(id: PersonId): Person {
  return { id, name: null, colour: 0, isChild: false };
}

/** The name of their seat at Friends, for someone who has none, whatever the language in use. */
export const STAND_INS = { first: 'Player 1', later: 'Somebody' } as const;

/** A later person lacks a name only if every file that had it was lost. */
export function storedName({ id, name }: Person): string {
  return name ?? STAND_INS[id === FIRST_PERSON ? 'first' : 'later'];
}

export const ALONE: Household = {
  people: [unnamedPerson(FIRST_PERSON)],
  playing: FIRST_PERSON,
  joined: [],
};
