// Who sat in a Friends game, as they are known now. Its record keeps the names of the day.
import { itemAt } from '../lists.ts';
import type { Household, Person, PersonId } from './people.ts';
import { currentName, isSameName, type Renames } from './renames.ts';
import { nameKey } from '../rules/names.ts';
import type { FriendSeat, GameRecord, Seat } from '../rules/record.ts';
import { namesakePlayer, type Player } from '../statistics/players.ts';

export interface Naming extends Omit<Household, 'playing'> {
  readonly renames: Renames;
}

export const AS_TYPED: Naming = { people: [], joined: [], renames: new Map() };

const isCalled = (person: Person, name: string): boolean =>
  person.name !== null && isSameName(person.name, name);

/** Nobody, if they have been removed. */
export function personWith(
  id: PersonId,
  { people, joined }: Omit<Household, 'playing'>,
): Person | undefined {
  const now = joined.find(({ person }) => person.id === id)?.into ?? id;
  return people.find((person) => person.id === now);
}

/** One who was joined to another had the name before anybody who has taken it since. */
function personCalled(name: string, naming: Naming): Person | undefined {
  const found = [...naming.joined.map(({ person }) => person), ...naming.people].find((person) =>
    isCalled(person, name),
  );
  return found && personWith(found.id, naming);
}

/** A typed name is whoever has it now. The seat of a person who was removed is never another's. */
function seatNow(seat: FriendSeat, naming: Naming): FriendSeat {
  const renamed = currentName(seat.name, naming.renames);
  const called = personCalled(renamed, naming);
  const person = seat.person === undefined ? called : personWith(seat.person, naming);
  if (person) return { kind: 'friend', name: person.name ?? seat.name, person: person.id };
  return { kind: 'friend', name: called ? seat.name : renamed };
}

const whoIs = ({ name, person }: FriendSeat): string => person ?? ` ${nameKey(name)}`;

/** Those who sat in one game are different people, so a rename or a join that would make them one passes it by. */
export function companyNow(seats: readonly FriendSeat[], naming: Naming): FriendSeat[] {
  const company = seats.map((was) => ({ was, now: seatNow(was, naming) }));
  return company.map((seat) => {
    const alike = company.filter(({ now }) => whoIs(now) === whoIs(seat.now));
    const rightful =
      alike.find(({ was, now }) => now.person !== undefined && was.person === now.person) ??
      alike.find(({ was, now }) => isSameName(was.name, now.name));
    return alike.length === 1 || rightful === seat
      ? seat.now
      : { kind: 'friend', name: seat.was.name };
  });
}

/** The same company for a new game, in which no two may share a name. */
export function companyAgain(seats: readonly FriendSeat[], naming: Naming): readonly FriendSeat[] {
  const company = companyNow(seats, naming);
  return new Set(company.map(({ name }) => nameKey(name))).size < seats.length ? seats : company;
}

/** Who a seat of `companyNow` is in the league. */
export function playerAt({ name, person }: FriendSeat, { people }: Naming): Player {
  const isNamesake = person === undefined && people.some((each) => isCalled(each, name));
  return isNamesake ? namesakePlayer(name) : name;
}

/** The seats, with the friends among them changed all together. */
export function withCompany(
  seats: readonly Seat[],
  change: (friends: readonly FriendSeat[]) => readonly FriendSeat[],
): Seat[] {
  const friends = seats.filter((seat) => seat.kind === 'friend');
  const changed = change(friends);
  return seats.map((seat) =>
    seat.kind === 'friend' ? itemAt(changed, friends.indexOf(seat)) : seat,
  );
}

/** Only for showing: the store would take it for another way of the game. */
export function withCurrentNames<Shown extends GameRecord>(game: Shown, naming: Naming): Shown {
  const seats = withCompany(game.header.seats, (friends) => companyNow(friends, naming));
  return { ...game, header: { ...game.header, seats } };
}
