// A household for tests, and a way to see whose each game is.
import { readHousehold, savePerson } from '../../../main/store/records/people-changes.ts';
import { everyGamesOwner } from '../../../main/store/records/people.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { playedBy } from '../../../shared/rules/record.ts';

export const MUM = { id: FIRST_PERSON, name: 'Mum', colour: 0, isChild: false };
export const ANN = { id: 'aaaaaaaaaaaa', name: 'Ann', colour: 1, isChild: false };
export const CHIYO = { id: 'cccccccccccc', name: '千代', colour: 2, isChild: true };
export const PEOPLE = [MUM, ANN, CHIYO];

export function addPeople(database, people = PEOPLE) {
  for (const person of people) savePerson(database, person);
}

/** The same game's record, with this person in the owner's seat. */
export const by = ({ id }, game) => ({ ...recordOf(game), header: playedBy(game.header, id) });

export function ownersIn(database) {
  return Object.fromEntries(everyGamesOwner(database).map(({ id, owner }) => [id, owner]));
}

export function householdIn(database) {
  const { people, joined } = readHousehold(database);
  return { people, joined, owners: ownersIn(database) };
}
