// Which of the names at a Friends game are people of the household.
import { storedName, type Person } from '../../../shared/household/people.ts';
import { friendSeat } from '../../../shared/rules/record.ts';
import { withFriends, type Setup } from '../../../shared/setup.ts';
import { shownKey } from '../../words/household/people.ts';

/** A first person with no name sits as they are shown, once there is anybody to be told from. */
export function personNamed(name: string, people: readonly Person[]): Person | undefined {
  return people.find(
    (person) =>
      (person.name !== null || people.length > 1) &&
      shownKey(storedName(person)) === shownKey(name),
  );
}

/** For the fields: each person by the name that they have now. */
export function withPeopleNamed(setup: Setup, people: readonly Person[]): Setup {
  const friends = setup.friends.map((name, index) => {
    const person = people.find(({ id }) => id === setup.people?.[index]);
    return person ? storedName(person) : name;
  });
  return { ...setup, friends };
}

/** A name that is typed seats its person, just as pressing them does. */
export function withPeopleSeated(setup: Setup, people: readonly Person[]): Setup {
  const seats = setup.friends.map((name) => {
    const person = personNamed(name, people);
    return friendSeat(person ? storedName(person) : name, person?.id);
  });
  return withFriends(setup, seats);
}
