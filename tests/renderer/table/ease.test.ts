// What spares the player presses and waiting, and what a shut box brings.
import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../shared/rules/game.ts';
import { NO_TILES, sum, tiles } from '../../../shared/rules/tiles.ts';
import {
  gameAfter,
  HAND_OF,
  MATCH,
  onOwnDice,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { restart, sitDown } from '../support/table.ts';

/** The next roll is 3, and only the 3 makes it. */
const BEFORE_ONLY_MOVE = [rolling(4, 6), shutting(1, 9)];

describe('lifting the only move', () => {
  test('is off at first', async () => {
    const player = await sitDown(SOLO, {}, BEFORE_ONLY_MOVE);
    player.next();
    expect(player.box.selected).toBe(NO_TILES);
  });

  test('waits for the dice, lifts the tiles, and leaves the Shut to the player', async () => {
    const player = await sitDown(SOLO, { liftOnlyMove: true }, BEFORE_ONLY_MOVE);
    player.table.next();
    expect(player.box.selected).toBe(NO_TILES);
    player.page.clock.runOut();
    expect([player.box.selected, player.table.canShut]).toEqual([tiles(3), true]);
  });

  test('lifts nothing where there is a choice', async () => {
    const player = await sitDown(SOLO, { liftOnlyMove: true });
    player.next();
    expect(player.box.selected).toBe(NO_TILES);
  });

  test('is not undone by a press on that tile during the throw', async () => {
    const player = await sitDown(SOLO, { liftOnlyMove: true }, BEFORE_ONLY_MOVE);
    player.table.next();
    player.table.toggle(3);
    expect(player.box.selected).toBe(tiles(3));
  });
});

describe('shutting when exact', () => {
  test('shuts with the tile that makes the sum, and not before', async () => {
    const player = await sitDown(SOLO, { shutWhenExact: true }, [rolling(4, 6)]);
    player.table.toggle(9);
    expect(await player.stored()).toEqual(['roll']);
    player.table.toggle(1);
    expect(await player.stored()).toEqual(['roll', 'shut']);
  });

  test('still asks the tutor', async () => {
    const { table } = await sitDown(SOLO, { shutWhenExact: true, tutor: true }, [rolling(4, 6)]);
    for (const tile of [4, 6]) table.toggle(tile);
    expect(table.held).toEqual({ kind: 'tiles', tiles: tiles(4, 6) });
  });

  test('with the only move lifted, shows it and then shuts it, once', async () => {
    const player = await sitDown(
      SOLO,
      { shutWhenExact: true, liftOnlyMove: true },
      BEFORE_ONLY_MOVE,
    );
    player.table.next();
    player.page.clock.step();
    expect(player.box.selected).toBe(tiles(3));
    player.page.clock.runOut();
    expect([player.table.stage, await player.stored()]).toEqual([
      'to-roll',
      ['roll', 'shut', 'roll', 'shut'],
    ]);
  });
});

describe('a setting that spares presses applies to the roll that is showing', () => {
  test('by lifting its only move, which may then be put back', async () => {
    const player = await sitDown(SOLO, {}, [...BEFORE_ONLY_MOVE, rolling(1, 2)]);
    player.page.preferences.set({ liftOnlyMove: true });
    expect(player.box.selected).toBe(tiles(3));
    player.table.toggle(3);
    player.page.preferences.set({ muted: true });
    expect(player.box.selected).toBe(NO_TILES);
  });

  test('by shutting an exact sum, once Settings has closed', async () => {
    const player = await sitDown(SOLO, {}, [rolling(4, 6)]);
    const { dialogs, preferences, clock } = player.page;
    for (const tile of [1, 9]) player.table.toggle(tile);
    const close = dialogs.open();
    preferences.set({ shutWhenExact: true });
    clock.runOut();
    expect(await player.stored()).toEqual(['roll']);
    close();
    clock.runOut();
    expect(await player.stored()).toEqual(['roll', 'shut']);
  });
});

test('the baize throws two dice, but one after a roll of one', async () => {
  for (const count of [1, 2]) {
    const player = await sitDown({ ...SOLO, dice: { kind: 'given', code: 'pub6' } });
    const { table } = player;
    player.playUntil(
      () => player.box.offersOneDie && table.hand.turns.at(-1).dice.length === count,
    );
    table.pressBaize();
    expect(table.shown.flying).toHaveLength(count);
  }
});

test('selected tiles survive a restart, and belong to their own roll alone', async () => {
  const first = await sitDown(SOLO, {}, [rolling(4, 6)]);
  for (const tile of [1, 5, 9, 5]) first.table.toggle(tile);
  const second = await restart(first);
  expect([second.box.selected, second.table.canShut]).toEqual([tiles(1, 9), true]);
  second.next();
  second.next();
  const third = await restart(second);
  expect([third.table.stage, third.box.selected]).toEqual(['to-shut', NO_TILES]);
  third.table.toggle(3);
  third.table.clear();
  expect((await restart(third)).box.selected).toBe(NO_TILES);
});

test('a die is laid out to pick up only where one die may be rolled', async () => {
  const player = await sitDown(SOLO);
  const offers = new Set();
  player.playUntil(() => {
    const { stage, hand } = player.table;
    offers.add(player.box.offersOneDie);
    expect(player.box.offersOneDie).toBe(stage === 'to-roll' && hand.open < tiles(7));
    return false;
  });
  expect(offers.size).toBe(2);
});

test('Marge plays briskly once her hand can change nothing', async () => {
  const player = await sitDown(MATCH);
  const { table, page } = player;
  const lifts = [];
  player.playUntil(() => {
    if (table.shown.lifted)
      lifts.push([
        sum(table.hand.open) < table.position.goal['target'],
        table.beatLength < page.preferences.durations.lift,
      ]);
    return false;
  });
  expect(new Set(lifts.map(String))).toEqual(new Set(['false,false', 'true,true']));
});

test('on a 0 the lid comes down, the bell rings, and the player learns which shut box it is', async () => {
  const player = await sitDown(onOwnDice(SOLO), {}, HAND_OF[0].slice(0, -1));
  const { page, model } = player;
  const earlier = gameAfter(
    { ...onOwnDice(MATCH), id: crypto.randomUUID() },
    ...HAND_OF[0],
    ...HAND_OF[0],
  );
  await page.bridge.saveGame(recordOf(earlier));
  player.shut(1, 2, 6);
  await answered();
  expect(page.sounded.slice(-3).map(([{ kind }]) => kind)).toEqual(['clack', 'lid', 'bell']);
  // Marge's own shut box in the earlier match is not the player's.
  expect([player.box.isClosed, model.boxesShut, page.said.at(-1)]).toEqual([
    true,
    2,
    'Your 2nd shut box.',
  ]);
  expect(model.hasBellRung).toBe(true);
  player.next();
  expect(model.hasBellRung).toBe(false);
  expect([player.box.isClosed, model.boxesShut, page.sounded.at(-1)[0].kind]).toEqual([
    false,
    undefined,
    'sweep',
  ]);
});

test('the bell hangs still over a shut box that the player comes back to', async () => {
  const { box, model } = await sitDown(onOwnDice(SOLO), {}, HAND_OF[0]);
  expect([box.isClosed, model.hasBellRung]).toEqual([true, false]);
});

test('Marge watches the dice, reaches for her tiles, and makes no gesture at Instant pace', async () => {
  const seen = async (pace) => {
    const player = await sitDown(MATCH, { pace });
    const looks = new Set();
    player.model.watch(() => {
      const { gaze, gesture } = player.model.marge.demeanour;
      const { flying, lifted } = player.table.shown;
      if (gesture) looks.add(gesture.name);
      if (flying && pace !== 'instant') expect(gaze).toBe('dice');
      if (lifted && gesture) expect(gesture.name).toBe('reach');
    });
    player.playUntil();
    return [...looks].sort((one: string, other: string) => one.localeCompare(other));
  };
  expect(await seen('relaxed')).toEqual(['blink', 'nod', 'reach', 'sip', 'throw']);
  expect(await seen('instant')).toEqual([]);
});
