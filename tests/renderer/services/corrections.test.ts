import { describe, expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { start } from '../../main/launch.ts';
import { backupOf, firstActions, folderOf, storeOf } from '../../main/store/scratch.ts';
import { atNoon, friends, perfectGame, SOLO } from '../../shared/known-games.ts';
import { storageBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { rollOnce, storeDaily, TODAY } from '../support/duels.ts';
import { openPage } from '../support/page.ts';

const putBackFirst = async ({ bridge, corrections }) =>
  corrections.putBack((await bridge.struckGames()).value[0]);

describe('striking out', () => {
  test('takes an unfinished game off Home and off the way back, and putting it back returns it', async () => {
    const page = await openPage();
    await page.launcher.start(classicSetup('solo'));
    const id = rollOnce(page);
    await page.games.settled();
    await page.navigation.go({ screen: 'statistics' });
    await page.corrections.strikeOut(id);
    expect(page.games.everyUnfinished).toEqual([]);
    expect(page.navigation.previous).toEqual({ screen: 'home' });
    await putBackFirst(page);
    expect(page.games.everyUnfinished).toMatchObject([{ header: { id } }]);
  });

  test('is followed by the streak, and tells every screen to read again', async () => {
    const page = await openPage();
    await page.corrections.strikeOut(await storeDaily(page, TODAY));
    expect(page.games.overview).toMatchObject({ gamesPlayed: 0, daily: { streak: 0 } });
    await putBackFirst(page);
    expect(page.games.overview).toMatchObject({ gamesPlayed: 1, daily: { streak: 1 } });
    expect(page.longWork.finished).toBe(2);
  });

  test('putting back another way makes it count, though the game was struck out', async () => {
    const finished = recordOf(perfectGame(SOLO));
    const givenUp = {
      header: SOLO,
      actions: [...firstActions(finished, 3).actions, atNoon({ kind: 'abandon' })],
    };
    const { storage } = start(folderOf([finished]));
    await storage.run('import', await backupOf(storeOf([givenUp]).database));
    storage.dismissOutcome();
    const { bridge, corrections, games } = await openPage({}, storageBridge(storage));
    const struck = async () => (await bridge.struckGames()).value;
    await corrections.strikeOut(SOLO.id);
    await corrections.putBack((await struck()).find(({ way }) => way !== null));
    expect(await games.read(SOLO.id)).toMatchObject({ value: { status: 'abandoned' } });
    expect(await struck()).toEqual([{ record: finished, way: expect.any(Number) }]);
  });

  test('says why it failed', async () => {
    const page = await openPage();
    void page.corrections.strikeOut(SOLO.id);
    await answered();
    expect(page.questions.current.body).toBe('It is no longer in your statistics.');
  });
});

describe('renaming', () => {
  async function pageWithFriends() {
    const lastSetup = { ...classicSetup('friends'), friends: ['Jon', 'Ann'] };
    const page = await openPage({ lastSetup, knownFriends: ['Jon', 'Ann', 'John'] });
    for (const names of [
      ['Jon', 'Ann'],
      ['John', 'Ann'],
    ])
      await page.bridge.saveGame(
        recordOf(perfectGame({ ...friends(...names), id: crypto.randomUUID() })),
      );
    return page;
  }
  const renamesOn = async ({ bridge }) => (await bridge.friendNames()).value.renames;

  /** Gives the heading of the question, if there was one. */
  async function rename({ bridge, corrections, questions }, from, to, answer = true) {
    const done = corrections.rename({ from, to }, (await bridge.friendNames()).value);
    await answered();
    const asked = questions.current?.heading;
    if (asked) questions.answer(answer);
    await done;
    return asked;
  }

  test('to a name that is there asks first, and set-up then offers that name alone', async () => {
    const page = await pageWithFriends();
    expect(await rename(page, 'Jon', 'JOHN', false)).toBe('Join Jon with John?');
    expect(await renamesOn(page)).toEqual([]);
    await rename(page, 'Jon', 'JOHN');

    const later = await openPage({}, page.bridge);
    expect(later.preferences.settings).toMatchObject({
      knownFriends: ['John', 'Ann'],
      lastSetup: { friends: ['John', 'Ann'] },
    });
    await later.corrections.undoRename((await renamesOn(later))[0]);
    expect(later.preferences.settings.knownFriends).toEqual(['Jon', 'Ann', 'John']);
  });

  test('to another friend’s old name is a join too', async () => {
    const page = await pageWithFriends();
    expect(await rename(page, 'John', 'Jack')).toBeUndefined();
    expect(await rename(page, 'Jon', 'John', false)).toBe('Join Jon with Jack?');
  });

  test('back to their own name leaves nothing to undo', async () => {
    const page = await pageWithFriends();
    await rename(page, 'Ann', 'Annie');
    expect([await rename(page, 'Annie', 'Ann'), await renamesOn(page)]).toEqual([undefined, []]);
  });

  test('two joined spellings to the other one keeps them joined', async () => {
    const page = await pageWithFriends();
    await rename(page, 'Jon', 'John');
    await rename(page, 'John', 'Jon');
    expect(await renamesOn(page)).toEqual([{ from: 'John', to: 'Jon' }]);
  });
});
