import { describe, expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { RESULT_GUARD_MS } from '../../../renderer/services/play/pace.ts';
import { NO_TILES, tiles } from '../../../shared/rules/tiles.ts';
import { HAND_OF, MATCH, onOwnDice, perfectGame, rolling, SOLO } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { Player, restart, sitDown } from '../support/table.ts';

/** Round 1 on marge1962, up to the roll that ends the player's hand on 10, and with it. */
const ALL_BUT_ONE = perfectGame(SOLO).actions.slice(0, 8);
const FIRST_HAND = perfectGame(SOLO).actions.slice(0, 9);

describe('selecting', () => {
  test('offers Shut only for the exact sum, and says how far off a selection is', async () => {
    const player = await sitDown(SOLO, {}, [rolling(4, 6)]);
    const after = (tile) => (player.table.toggle(tile), [player.prompt, player.table.canShut]);
    const ask = 'Shut tiles that add up to 10.';
    expect(after(9)).toEqual([`${ask} Selected 9 of 10: 1 under.`, false]);
    expect(after(3)).toEqual([`${ask} Selected 12 of 10: 2 over.`, false]);
    after(3);
    expect(after(1)).toEqual([`${ask} Selected 10 of 10: ready to shut.`, true]);
    expect(player.page.said.at(-1)).toBe('1 and 9. Selected 10 of 10: ready to shut.');
  });

  test.each([
    ['two dice', (table) => table.roll(2)],
    ['one die', (table) => table.roll(1)],
    ['the main key', (table) => table.next()],
  ])('%s while a Shut is owed changes nothing, and says what is owed', async (_, press) => {
    const player = await sitDown(SOLO, {}, [rolling(4, 6)]);
    player.table.toggle(4);
    press(player.table);
    expect(player.prompt).toContain('First shut tiles that add up to 10. You have selected 4.');
    player.table.clear();
    expect(player.prompt).toContain('Selected 0 of 10.');
    expect([player.box.roll.faces, await player.stored()]).toEqual([[4, 6], ['roll']]);
  });

  test('a tile before the roll, or one die too early, is answered with the reason', async () => {
    const player = await sitDown(SOLO);
    player.table.toggle(4);
    player.table.roll(1);
    expect(player.page.said.slice(-2)).toEqual([
      'Roll the dice first.',
      'One die is not allowed yet.',
    ]);
  });
});

describe('a press never waits', () => {
  test('during a throw, a tile lands the dice and then counts', async () => {
    const { table } = await sitDown(SOLO);
    table.next();
    table.toggle(9);
    expect([table.stage, table.selection.tiles]).toEqual(['to-shut', tiles(9)]);
  });

  test('during a throw, the main key only lands them', async () => {
    const { table } = await sitDown(SOLO);
    table.next();
    table.next();
    expect([table.stage, table.objection]).toEqual(['to-shut', undefined]);
  });

  test('while tiles are falling, the main key rolls', async () => {
    const player = await sitDown(SOLO, {}, [rolling(4, 6)]);
    for (const tile of [1, 9]) player.table.toggle(tile);
    player.table.next();
    player.table.next();
    expect(await player.stored()).toEqual(['roll', 'shut', 'roll']);
  });

  test('straight after Next round, the main key rolls', async () => {
    const { table } = await sitDown(SOLO, {}, FIRST_HAND);
    table.next();
    table.next();
    expect(table.shown.flying).toEqual([5, 4]);
  });

  test('but eager presses do not skip how a round ended', async () => {
    const { table, page } = await sitDown(SOLO, {}, ALL_BUT_ONE);
    for (let press = 0; press < 4; press++) table.next();
    page.clock.advance(1000);
    expect([table.stage, table.isGuarded]).toEqual(['round-over', false]);
  });

  test('nor clear a result unseen, at any pace', async () => {
    const player = await sitDown(SOLO, { pace: 'instant' });
    const { table, page } = player;
    player.playUntil(() => table.stage === 'result');
    table.next();
    await answered();
    expect(page.navigation.route).toMatchObject({ gameId: SOLO.id });
    page.clock.advance(RESULT_GUARD_MS);
    table.next();
    await answered();
    expect(new Player(page).game).toMatchObject({
      actions: [],
      header: { dice: { kind: 'random' } },
    });
  });
});

describe('Marge', () => {
  async function atHerFirstRoll() {
    const player = await sitDown(MATCH, {}, ALL_BUT_ONE);
    player.playUntil(() => /^Marge rolls \d/.test(player.prompt));
    return player;
  }

  test('plays in view, a step at a time, and can be hurried', async () => {
    const player = await atHerFirstRoll();
    const { table, page } = player;
    expect(player.box).toMatchObject({ plate: 'Marge’s box', selected: NO_TILES });
    expect(player.prompt).toContain('The score to beat is 10.');
    table.toggle(5);
    expect(player.box.selected).toBe(NO_TILES);
    page.clock.advance(page.preferences.durations.beforeShut);
    expect(player.box.selected).not.toBe(NO_TILES);
    expect(player.prompt).toMatch(/^Marge shuts \d/);

    table.next();
    page.clock.advance(1500);
    expect(player.prompt).toContain('Marge takes round 1, 0 to 10.');
  });

  test('waits behind a dialog, and plays on from the same move after a visit elsewhere', async () => {
    const player = await atHerFirstRoll();
    const { page } = player;
    const moves = await player.stored();
    const close = page.dialogs.open();
    page.clock.advance(60_000);
    expect(await player.stored()).toEqual(moves);
    close();

    player.leave();
    await page.navigation.go({ screen: 'help' });
    await page.navigation.back();
    const back = new Player(page);
    expect(back.prompt).toMatch(/^Marge rolls \d/);
    page.clock.runOut();
    expect(back.prompt).toContain('Marge takes round 1, 0 to 10.');
  });

  test('resumes her turn, with her dice, after a restart during it', async () => {
    const player = await atHerFirstRoll();
    const { faces } = player.box.roll;
    const again = await restart(player);
    expect(again.box.roll.faces).toEqual(faces);
    expect(again.page.said[0]).toBe(
      `Round 1. Marge’s turn. The score to beat is 10. Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9. The roll is ${faces[0] + faces[1]}.`,
    );
    again.page.clock.runOut();
    expect(again.prompt).toContain('Marge takes round 1, 0 to 10.');
  });

  test('makes no move in a match that has just been abandoned', async () => {
    const player = await atHerFirstRoll();
    player.page.games.play(player.gameId, { kind: 'abandon' });
    player.page.clock.runOut();
    expect((await player.stored()).at(-1)).toBe('abandon');
  });

  test('brings nothing of an old match to one started during her turn', async () => {
    const old = await atHerFirstRoll();
    const { page } = old;
    const started = page.launcher.start(classicSetup('match'));
    const close = page.dialogs.open();
    // Her next step falls due while the question is up.
    page.clock.advance(5000);
    page.questions.answer(true);
    close();
    await started;
    old.leave();
    const player = new Player(page);
    await answered();
    const before = [page.said.length, page.sounded.length];

    page.clock.advance(60_000);
    expect([page.said.length, page.sounded.length]).toEqual(before);
    expect([player.box.roll.state, player.model.marge.remark]).toEqual([
      'waiting',
      expect.anything(),
    ]);
    expect((await old.stored()).slice(9)).toEqual(['roll', 'abandon']);
    player.table.next();
    expect(page.sounded).toHaveLength(before[1] + 1);
  });
});

describe('coming back', () => {
  test('shows the end of a round until Next round has been pressed, and then the new round', async () => {
    const second = await restart(await sitDown(SOLO, {}, FIRST_HAND));
    expect(second.prompt).toContain('No open tiles make 9. You score 10.');
    second.next();
    const third = await restart(second);
    expect([third.table.hand.round, third.table.stage]).toEqual([2, 'to-roll']);
    third.next();
    expect(third.box.roll.faces).toEqual([5, 4]);
  });

  test('finds a win recorded once, and nothing to resume, after quitting with its dice in the air', async () => {
    const header = { ...MATCH, dice: { kind: 'given', code: 'pub66' } };
    const player = await sitDown(header, {}, perfectGame(header).actions.slice(0, -1));
    player.table.next();
    expect(player.table.stage).toBe('throwing');
    const { value } = await player.page.bridge.overview(0);
    expect([value.gamesPlayed, value.unfinished]).toEqual([1, []]);
    const rivalry = { gameId: crypto.randomUUID(), rules: header.rules, mood: 'sharp' };
    expect((await player.page.bridge.rivalry(rivalry)).value).toMatchObject({ won: 1, lost: 0 });
  });
});

describe('real dice', () => {
  test('are checked as they are entered, and can be corrected', async () => {
    const player = await sitDown(onOwnDice(MATCH));
    const { table } = player;
    table.entry.add(7);
    expect(player.prompt).toContain('A die shows 1 to 6.');
    table.entry.add(6);
    table.next();
    expect(player.prompt).toContain('This roll takes two dice.');
    table.entry.add(5);
    table.entry.undo();
    table.entry.add(3);
    expect(player.prompt).toContain('Entered: 6 and 3.');
    table.clear();
    expect([table.entry.faces, await player.stored()]).toEqual([[], []]);
  });

  test('are thrown for Marge too, through a whole match and a restart', async () => {
    // Double one, twice, leaves Marge 43. A 3 first leaves the player 40.
    function playRound(player, round) {
      const marge = () => {
        expect(player.prompt).toContain('Throw two dice for Marge, and enter what you see.');
        player.enter(1, 1);
        player.enter(1, 1);
      };
      if (round === 2) marge();
      player.enter(1, 2);
      player.shut(3);
      player.enter(1, 1);
      player.shut(2);
      player.enter(1, 1);
      if (round !== 2) marge();
    }
    const first = await sitDown(onOwnDice(MATCH));
    playRound(first, 1);
    expect(first.prompt).toContain('You take round 1, 40 to 43.');
    const again = await restart(first);
    for (const round of [2, 3]) {
      again.next();
      playRound(again, round);
    }
    again.page.questions.answer(true);
    await answered();
    again.page.clock.runOut();
    expect(again.page.said.join(' ')).toContain('You win the match. You 3, Marge 0.');
  });
});

test('the key that describes the table gives the position, the selection and the score', async () => {
  const player = await sitDown(onOwnDice(MATCH), {}, [
    ...HAND_OF[43],
    ...HAND_OF[42],
    ...HAND_OF[42],
    rolling(3, 4),
  ]);
  player.table.toggle(2);
  player.table.describe();
  expect(player.page.said.at(-1)).toBe(
    'Round 2. Your turn. The score to beat is 42. Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9. The roll is 7. 2. Selected 2 of 7: 5 under. You 0, Marge 1.',
  );
});
