// Keeps everyone's name, and colour, their own.
import { bytesToHex } from '@noble/hashes/utils.js';
import {
  COLOURS,
  MOST_PEOPLE,
  PERSON_ID_BYTES,
  storedName,
  type Person,
} from '../../../shared/household/people.ts';
import { isSameName } from '../../../shared/household/renames.ts';
import { ok, refuse, type Result } from '../../../shared/result.ts';
import { nameKey, parseName } from '../../../shared/rules/names.ts';
import type { NameProblem } from '../../words/household/changes.ts';
import { nameOf, shownKey } from '../../words/household/people.ts';
import type { HouseholdStore } from '../household.ts';

/** What Add a person holds, as typed. */
export interface Newcomer {
  readonly name: string;
  readonly isChild: boolean;
  /** For whoever is playing, if they have no name yet. It may be left blank. */
  readonly ownName: string;
}

interface NewcomerReading {
  /** With the new person last. Empty if there is any problem. */
  readonly toSave: readonly Person[];
  readonly problems: Partial<Record<'name' | 'ownName', NameProblem>>;
}

/** What a nameless person is shown as counts too, or two buttons would read alike. */
function keyOf(person: Person): string {
  return nameKey(nameOf(person));
}

export function isNameTaken(person: Person, others: readonly Person[]): boolean {
  return others.some((other) => keyOf(other) === keyOf(person));
}

function readName(text: string, others: readonly Person[]): Result<string, NameProblem> {
  const name = parseName(text);
  if (!name.ok) return name;
  const isTaken = others.some((other) => keyOf(other) === shownKey(name.value));
  return isTaken ? refuse('taken') : name;
}

/** The person with their new name, or else what is wrong with it. */
export function readRename(
  person: Person,
  text: string,
  people: readonly Person[],
): Result<Person, NameProblem> {
  const others = people.filter(({ id }) => id !== person.id);
  const name = readName(text, others);
  if (!name.ok) return name;
  if (name.value === person.name) return refuse('unchanged');
  return ok({ ...person, name: name.value });
}

function newPersonId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(PERSON_ID_BYTES)));
}

function freeColour(people: readonly Person[]): number {
  const isFree = (colour: number): boolean => people.every((each) => each.colour !== colour);
  return COLOURS.find(isFree) ?? 0;
}

export function readNewcomer(
  { name, isChild, ownName }: Newcomer,
  { people, playing }: Pick<HouseholdStore, 'people' | 'playing'>,
): NewcomerReading {
  if (people.length >= MOST_PEOPLE) return { toSave: [], problems: { name: 'full' } };
  const own = ownName.trim() === '' ? undefined : readRename(playing, ownName, people);
  const named = own?.ok ? [own.value] : [];
  const theirs = readName(name, [...people, ...named]);
  const problems = {
    ...(!theirs.ok && { name: theirs.refusal }),
    ...(own?.ok === false && { ownName: own.refusal }),
  };
  if (!theirs.ok || problems.ownName) return { toSave: [], problems };
  const added = { id: newPersonId(), name: theirs.value, colour: freeColour(people), isChild };
  return { toSave: [...named, added], problems };
}

/** Two people with one name, in the order given. Only a merge of two histories makes them. */
export function findNamesakes(people: readonly Person[]): [Person, Person] | undefined {
  for (const later of people) {
    // As stored: a change of language makes nobody the same person.
    const earlier = people.find((each) => isSameName(storedName(each), storedName(later)));
    if (earlier && earlier !== later) return [earlier, later];
  }
  return undefined;
}

/** With the lowest number after their name that is free. A long name gives up its end for it. */
export function setApart(person: Person, people: readonly Person[]): Person {
  const others = people.filter(({ id }) => id !== person.id);
  const sharesColour = others.some(({ colour }) => colour === person.colour);
  const colour = sharesColour ? freeColour(others) : person.colour;
  const letters = [...new Intl.Segmenter().segment(nameOf(person))];
  for (let number = 2; ;) {
    const text = `${letters.map(({ segment }) => segment).join('')} ${number}`;
    const name = readName(text, people);
    if (name.ok) return { ...person, name: name.value, colour };
    if (name.refusal === 'taken') number++;
    else letters.pop();
  }
}
