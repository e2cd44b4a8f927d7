// The seats of a Friends game, while they are being filled.
import { storedName, type Person } from '../../../shared/household/people.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { ok, refuse, type Result } from '../../../shared/result.ts';
import { parseName, UNNAMED_FRIEND, type NameRefusal } from '../../../shared/rules/names.ts';
import { FEWEST_FRIENDS, MOST_FRIENDS } from '../../../shared/rules/record.ts';
import type { Company } from '../../../shared/setup.ts';
import { shownKey } from '../../words/household/people.ts';

export const MARGE = Symbol('Marge');

/** In the order of play: each name as it is typed, and perhaps Marge. */
export type LineUp = readonly (string | typeof MARGE)[];
export type ParsedSeat = Result<string | typeof MARGE, NameRefusal | 'same-person'>;

const isBlank = (seat: LineUp[number]): boolean => seat !== MARGE && seat.trim() === '';

function filledUp(lineUp: LineUp): LineUp {
  return lineUp.length < FEWEST_FRIENDS ? filledUp([...lineUp, '']) : lineUp;
}

export function lineUpOf({ friends, margeSeat }: Company): LineUp {
  // A name that was left blank comes back blank.
  const wasUnnamed = margeSeat !== undefined && friends.join() === UNNAMED_FRIEND;
  const lineUp: LineUp = wasUnnamed ? [''] : friends;
  return filledUp(margeSeat === undefined ? lineUp : lineUp.toSpliced(margeSeat - 1, 0, MARGE));
}

export function isEmpty(lineUp: LineUp): boolean {
  return lineUp.every(isBlank);
}

export function isAloneWithMarge(lineUp: LineUp): boolean {
  return lineUp.length === FEWEST_FRIENDS && lineUp.includes(MARGE);
}

export function hasRoom(lineUp: LineUp): boolean {
  return lineUp.length < MOST_FRIENDS;
}

export function addPlayer(lineUp: LineUp): LineUp {
  return hasRoom(lineUp) ? [...lineUp, ''] : lineUp;
}

export function canSeat(lineUp: LineUp): boolean {
  return hasRoom(lineUp) || lineUp.some(isBlank);
}

export function canAddMarge(lineUp: LineUp): boolean {
  return !lineUp.includes(MARGE) && canSeat(lineUp);
}

/** She takes an empty seat before a new one is brought. */
export function addMarge(lineUp: LineUp): LineUp {
  if (!canAddMarge(lineUp)) return lineUp;
  const empty = lineUp.findLastIndex(isBlank);
  return empty === -1 ? [...lineUp, MARGE] : lineUp.with(empty, MARGE);
}

/** Marge may always go, and leaves an empty seat if the game needs it. */
export function canRemove(lineUp: LineUp, index: number): boolean {
  return lineUp.length > FEWEST_FRIENDS || lineUp[index] === MARGE;
}

export function remove(lineUp: LineUp, index: number): LineUp {
  return filledUp(lineUp.toSpliced(index, 1));
}

/** The index of the seat that has this name, or -1. */
export function placeOf(lineUp: LineUp, name: string): number {
  return lineUp.findIndex((seat) => seat !== MARGE && shownKey(seat) === shownKey(name));
}

/** A name for someone who cannot type one. It is the same in every language, and nobody else's. */
export function freeLetter(lineUp: LineUp, people: readonly Person[]): string | undefined {
  const taken = [...lineUp, ...people.map(storedName)];
  return 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('').find((letter) => placeOf(taken, letter) === -1);
}

/** One who is seated gets up. Anybody else takes the first empty seat, or a new one. */
export function seatedOrNot(lineUp: LineUp, name: string): LineUp {
  const [place, empty] = [placeOf(lineUp, name), lineUp.findIndex(isBlank)];
  if (place !== -1) return remove(lineUp, place);
  if (empty !== -1) return lineUp.with(empty, name);
  return hasRoom(lineUp) ? [...lineUp, name] : lineUp;
}

export function move(lineUp: LineUp, from: number, to: number): LineUp {
  if (to < 0 || to >= lineUp.length) return lineUp;
  return lineUp.toSpliced(from, 1).toSpliced(to, 0, itemAt(lineUp, from));
}

/** Someone who is alone with Marge need not give a name. */
export function readLineUp(lineUp: LineUp): ParsedSeat[] {
  const keys = new Set<string>();
  return lineUp.map((seat) => {
    if (seat === MARGE) return ok(MARGE);
    const name = parseName(isBlank(seat) && isAloneWithMarge(lineUp) ? UNNAMED_FRIEND : seat);
    if (!name.ok) return name;
    const key = shownKey(name.value);
    if (keys.has(key)) return refuse('same-person');
    keys.add(key);
    return name;
  });
}

function seated(seats: LineUp): Company {
  const friends = seats.filter((seat) => seat !== MARGE);
  return seats.includes(MARGE) ? { friends, margeSeat: seats.indexOf(MARGE) + 1 } : { friends };
}

/** Nothing, while any name is refused. */
export function companyOf(lineUp: LineUp): Company | undefined {
  const seats: LineUp = readLineUp(lineUp).flatMap((seat) => (seat.ok ? [seat.value] : []));
  return seats.length < lineUp.length ? undefined : seated(seats);
}

/** A seat whose name is missing or refused goes by its number. */
export function companySoFar(lineUp: LineUp): Company {
  return seated(
    readLineUp(lineUp).map((seat, index) =>
      seat.ok ? seat.value : t('line-up-player', { seat: index + 1 }),
    ),
  );
}
