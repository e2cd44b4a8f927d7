import { expect, onTestFinished, test } from 'vitest';
import { MARGE, readLineUp, seatedOrNot } from '../../../renderer/components/starting/line-up.ts';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { personNamed, withPeopleNamed } from '../../../renderer/services/play/seating.ts';
import { playerName } from '../../../renderer/words/statistics/league.ts';
import { friendSeat } from '../../../shared/rules/record.ts';
import { speak } from '../../catalogues.ts';
import { ANN, MUM } from '../../main/store/known-people.ts';
import { openPage } from '../support/page.ts';

const headerOn = ({ games, navigation }) => games.game(navigation.route.gameId).header;

async function seat(people, friends) {
  const page = await openPage();
  for (const person of people) await page.household.save(person);
  await page.launcher.startWithFriends({ ...classicSetup('friends'), friends });
  return page;
}

test('pressing a person gives them the first empty seat, or a new one, and again takes it back', () => {
  expect(seatedOrNot(['', ''], 'Ann')).toEqual(['Ann', '']);
  expect(seatedOrNot(['Bo', MARGE], 'Ann')).toEqual(['Bo', MARGE, 'Ann']);
  expect(seatedOrNot([' ann', 'Bo'], 'Ann')).toEqual(['Bo', '']);
  const full = 'ABCDEFGH'.split('');
  expect(seatedOrNot(full, 'Ann')).toEqual(full);
});

test('a person’s name seats that person, however it is typed, and a guest’s seats nobody', async () => {
  const page = await seat([ANN], ['ANN', 'Bo', 'Player 1']);
  expect(headerOn(page).seats).toEqual([
    friendSeat('Ann', ANN.id),
    friendSeat('Bo'),
    friendSeat('Player 1', MUM.id),
  ]);
  expect(page.preferences.settings.knownFriends).toEqual(['Bo']);
});

test.each([
  ['en', 'Player 1'],
  ['de', 'Person 1'],
  ['es', 'Persona 1'],
] as const)('a nameless person is stored alike in %s, and shown as %s', async (language, shown) => {
  onTestFinished(() => speak('en'));
  speak(language);
  const page = await seat([ANN], [shown, 'Ann']);
  const { people } = page.household;
  expect(headerOn(page).seats[0]).toEqual(friendSeat('Player 1', MUM.id));
  expect(playerName('Player 1')).toBe(shown);
  expect(personNamed('Player 1', people).id).toBe(MUM.id);
  expect(withPeopleNamed(page.preferences.settings.lastFriends, people).friends[0]).toBe(
    'Player 1',
  );
  expect(readLineUp([shown, 'player 1'])[1]).toMatchObject({ refusal: 'same-person' });
});

test('someone alone and nameless is in no seat', async () => {
  const { seats } = headerOn(await seat([], ['Player 1', 'Bo']));
  expect(seats).toEqual([friendSeat('Player 1'), friendSeat('Bo')]);
});

test('the last company, and Play again, follow a person to a new name', async () => {
  const page = await seat([MUM, ANN], ['Ann', 'Bo']);
  const header = headerOn(page);
  await page.household.save({ ...ANN, name: 'Annie' });
  await page.household.save({ ...MUM, name: 'Ann' });
  expect(page.preferences.settings.lastFriends.friends).toEqual(['Annie', 'Bo']);
  await page.launcher.playAgain(header);
  expect(headerOn(page).seats).toEqual([friendSeat('Annie', ANN.id), friendSeat('Bo')]);
});

test('Play again seats no two under one name', async () => {
  const page = await seat([MUM], ['Mum', 'Bo']);
  const seats = [friendSeat('Mum', MUM.id), friendSeat('Ann', ANN.id)];
  await page.household.save({ ...MUM, name: 'Ann' });
  await page.launcher.playAgain({ ...headerOn(page), seats });
  expect(headerOn(page).seats).toEqual(seats);
});
