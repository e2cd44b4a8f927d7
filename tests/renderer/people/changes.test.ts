// The household's services, in front of main's real storage.
import { describe, expect, test, vi } from 'vitest';
import { savePerson as storePerson } from '../../../main/store/records/people-changes.ts';
import { StatisticsView } from '../../../renderer/services/navigation/statistics-view.ts';
import {
  addPerson,
  askWhoseGame,
  choosePerson,
  eraseSomeones,
  joinWithAnother,
  partPerson,
  removePerson,
} from '../../../renderer/services/people/changes.ts';
import { askAboutNamesakes } from '../../../renderer/services/people/namesakes.ts';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { FIRST_PERSON, type Person } from '../../../shared/household/people.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { playedBy } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { start } from '../../main/launch.ts';
import { backupOf, folderOf, storeOf } from '../../main/store/scratch.ts';
import { friends, perfectGame, SOLO } from '../../shared/known-games.ts';
import { storageBridge } from '../support/bridge.ts';
import { rollOnce } from '../support/duels.ts';
import { openPage } from '../support/page.ts';

const ADA: Person = { id: FIRST_PERSON, name: 'Ada', colour: 0, isChild: false };
const BEN: Person = { id: 'b'.repeat(12), name: 'Ben', colour: 1, isChild: false };
const OTHER_BEN: Person = { ...BEN, id: 'a'.repeat(12), name: 'BEN' };

const finished = (header) => recordOf(perfectGame({ ...header, id: crypto.randomUUID() }));
const gameOf = ({ id }: Person) => finished(playedBy(SOLO, id));

/** Ada is playing. She has one game, Ben has two, and there is one among friends. */
async function household(chosenFile?: string) {
  const { storage, play } = start(folderOf([]));
  const page = await openPage({}, storageBridge(storage, chosenFile));
  await addPerson(page, [ADA, BEN]);
  const adas = gameOf(ADA);
  await play([adas, gameOf(BEN), gameOf(BEN), finished(friends('Jon', 'Ann'))]);
  return { ...page, main: storage, adasGame: adas.header.id };
}

/** Gives each reply in turn, a person by their id and another option by its label, and says what was asked. */
async function reply({ questions }, ...replies) {
  const asked = [];
  for (const each of replies) {
    const { heading, options } = await vi.waitUntil(() => questions.current, {
      timeout: 20_000,
      interval: 5,
    });
    asked.push(heading);
    questions.answer(
      options?.find(({ id, label }) => (id ? id === each.id : label === each)) ?? each,
    );
  }
  return asked;
}

/** Does something, and answers all that it asks. */
async function asking(page, change: Promise<unknown>, ...replies) {
  const [asked] = await Promise.all([reply(page, ...replies), change]);
  return asked;
}

async function gamesByName(page) {
  const counts = { friends: 0 };
  for (const { id, name } of page.household.people) {
    await page.household.choose(id);
    counts[name] = page.games.overview.gamesPlayed;
    counts.friends += page.games.overview.friendsGames;
  }
  return counts;
}

test('a switch leaves nothing of the last person in the page, and their game waits', async () => {
  const page = await openPage({ zoom: 1.5 });
  const { games, heard, launcher, navigation, preferences, statisticsView } = page;
  const home = navigation.route;
  await addPerson(page, [ADA, BEN]);
  await heard.ready();
  heard.add('mat:first-game');
  statisticsView.drill({ mode: 'match' });
  await launcher.start({ ...classicSetup('solo'), rules: { ...CLASSIC, tiles: 12 } });
  const id = rollOnce(page);

  await choosePerson(page, BEN);
  expect(page.said).toEqual(['Ben is playing.']);
  expect(navigation).toMatchObject({ route: home, previous: undefined, rulesInForce: CLASSIC });
  // A new route gets a new screen.
  expect(navigation.route).not.toBe(home);
  expect([games.everyUnfinished, await heard.ready(), preferences.settings.zoom]).toEqual([
    [],
    {},
    1,
  ]);
  expect(() => games.game(id)).toThrow('has not been opened');
  expect([statisticsView, statisticsView.canGoBack]).toEqual([new StatisticsView(), false]);

  await choosePerson(page, ADA);
  expect(games.everyUnfinished).toMatchObject([{ header: { id }, actions: [{ kind: 'roll' }] }]);
  expect(await heard.ready()).toHaveProperty('mat:first-game');
  expect(preferences.settings.zoom).toBe(1.5);
});

test('a game is given to another person, and given back', async () => {
  const page = await household();
  const give = async () => page.corrections.give(page.adasGame, await askWhoseGame(page));
  await asking(page, give(), BEN);
  expect(await gamesByName(page)).toMatchObject({ Ada: 0, Ben: 3 });
  await asking(page, give(), ADA);
  expect(await gamesByName(page)).toMatchObject({ Ada: 1, Ben: 2 });
});

test('whoever is removed in mid-game leaves with their games, and Restore brings them back', async () => {
  const page = await household();
  await page.household.choose(BEN.id);
  await page.launcher.start(classicSetup('solo'));
  rollOnce(page);
  expect(await asking(page, removePerson(page, BEN), true, true)).toEqual([
    'Remove Ben?',
    'Ben has been removed',
  ]);
  expect([page.navigation.route, page.games.everyUnfinished]).toEqual([{ screen: 'home' }, []]);
  expect(await gamesByName(page)).toEqual({ Ada: 1, friends: 1 });

  const { copies } = (await page.bridge.dataFolder()).value;
  const before = copies.find(({ reason }) => reason === 'before-erase');
  await asking(page, page.longWork.restore(before), true, true);
  expect(await gamesByName(page)).toEqual({ Ada: 1, Ben: 2, friends: 1 });
});

test('two people are joined, and parted again', async () => {
  const page = await household();
  await asking(page, joinWithAnother(page, ADA), true, true);
  expect(await gamesByName(page)).toEqual({ Ben: 3, friends: 1 });
  await asking(page, partPerson(page, ADA), true);
  expect(await gamesByName(page)).toEqual({ Ada: 1, Ben: 2, friends: 1 });
});

describe('erasing', () => {
  test.each([
    ['Erase Ben’s statistics?', BEN, { Ada: 1, Ben: 0, friends: 1 }],
    ['Erase all Friends games?', 'Friends games', { Ada: 1, Ben: 2, friends: 0 }],
    ['Erase everyone’s statistics?', 'Everyone', { Ada: 0, Ben: 0, friends: 0 }],
  ])('asks whose, and then “%s”', async (question, whose, left) => {
    const page = await household();
    expect(await asking(page, eraseSomeones(page), whose, true, true)).toContain(question);
    expect(await gamesByName(page)).toEqual(left);
  });

  test('does not ask someone alone whose', async () => {
    const page = await openPage({}, storageBridge(start(folderOf([])).storage));
    expect(await asking(page, eraseSomeones(page), false)).toEqual(['Erase all statistics?']);
  });
});

describe('an import that brings a namesake', () => {
  async function withOtherBen() {
    const { database } = storeOf([gameOf(OTHER_BEN)]);
    storePerson(database, OTHER_BEN);
    return household(await backupOf(database));
  }

  test('asks after its own news, and No gives the newcomer a name of their own', async () => {
    const page = await withOtherBen();
    askAboutNamesakes(page);
    expect(await asking(page, page.longWork.importBackup(), true, false)).toEqual([
      'Backup imported',
      'Is this the same Ben?',
    ]);
    await vi.waitUntil(() => page.household.people.some(({ name }) => name === 'BEN 2'), 20_000);
    expect(await gamesByName(page)).toEqual({ Ada: 1, Ben: 2, 'BEN 2': 1, friends: 1 });
  });

  test('is asked about at the next start if need be, and Yes joins them until they are parted', async () => {
    const first = await withOtherBen();
    await first.household.choose(BEN.id);
    await asking(first, first.longWork.importBackup(), true);

    const page = await openPage({}, storageBridge(first.main));
    askAboutNamesakes(page);
    await reply(page, true, true);
    expect(await gamesByName(page)).toEqual({ Ada: 1, Ben: 3, friends: 1 });
    await asking(page, partPerson(page, OTHER_BEN), true);
    expect(await gamesByName(page)).toEqual({ Ada: 1, Ben: 2, 'BEN 2': 1, friends: 1 });
    expect(page.questions.current).toBeUndefined();
  });
});

test('a new person starts in the language of whoever added them, and then keeps their own', async () => {
  const page = await openPage({}, storageBridge(start(folderOf([])).storage));
  page.preferences.set({ language: 'en' });
  await addPerson(page, [ADA, BEN]);
  page.preferences.set({ language: 'system' });
  await page.household.save({ ...BEN, name: 'Benjamin' });
  await page.household.choose(BEN.id);
  expect(page.preferences.settings.language).toBe('en');
});
