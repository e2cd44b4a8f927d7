import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { NO_TILES, tiles, tilesUpTo } from '../../../shared/rules/tiles.ts';
import {
  friends,
  HAND_OF,
  MATCH,
  onOwnDice,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { restart, sitDown, type Player } from '../support/table.ts';

const [OWN_SOLO, OWN_MATCH] = [SOLO, MATCH].map(onOwnDice);
const handsOf = (...scores: number[]) => scores.flatMap((score) => HAND_OF[score]);
const onSlate = ({ table }: Player) =>
  table.shown.chalked.hands.filter(isOver).map(({ score }) => score);

describe('taking back', () => {
  test('undoes a roll with its Shut, down to a game with no turn, which still resumes', async () => {
    const player = await sitDown(OWN_SOLO);
    expect(player.table.entry.canTakeBack).toBe(false);
    player.enter(4, 5);
    player.shut(2, 7);
    player.table.entry.takeBack();
    expect(player.box.open).toBe(tilesUpTo(9));
    expect(player.prompt).toContain('Took back the roll of 4 and 5, and stood 2 and 7 up again.');
    expect(player.page.said.at(-1)).toMatch(/^Took back .* Your turn\. Throw two dice/);
    expect(player.page.sounded.at(-1)).toEqual([{ kind: 'sweep', at: 0 }]);

    const again = await restart(player);
    again.table.entry.takeBack();
    expect(again.prompt).toContain('There is no roll to take back.');
    again.enter(3, 5);
    expect(again.prompt).toContain('Shut tiles that add up to 8.');
    expect(await again.stored()).toEqual(['roll', 'shut', 'take-back', 'roll']);
  });

  test('takes a roll’s hint with it, and the result does not speak of it', async () => {
    const mistyped = [rolling(4, 5), { kind: 'hint' }, { kind: 'take-back' }] as const;
    const player = await sitDown(OWN_SOLO, {}, [...mistyped, ...handsOf(43, 43, 43, 43, 43)]);
    player.playUntil();
    await answered();
    expect((await summaryOf(player.page, player.game)).join(' ')).not.toMatch(/help/i);
  });

  test('rubs out unconfirmed faces before it touches a roll, and drops a selection', async () => {
    const player = await sitDown(OWN_SOLO, {}, [rolling(4, 5), shutting(9)]);
    const { table } = player;
    table.entry.add(6);
    table.entry.takeBack();
    expect([table.entry.faces, player.game.actions.length]).toEqual([[], 2]);
    player.enter(1, 2);
    table.toggle(1);
    table.entry.takeBack();
    expect([table.stage, player.box.selected]).toEqual(['to-enter', NO_TILES]);
  });

  test('stops a handover that was coming, and wipes the score', async () => {
    const player = await sitDown(OWN_MATCH, {}, HAND_OF[43]);
    expect([player.table.stage, onSlate(player)]).toEqual(['handover', [43]]);
    player.table.entry.takeBack();
    player.page.clock.runOut();
    expect([player.table.seat.kind, player.table.stage]).toEqual(['owner', 'to-enter']);
    expect(onSlate(player)).toEqual([]);
  });

  test('never shows or tells the score of a roll that was still settling', async () => {
    const player = await sitDown(OWN_SOLO, {}, HAND_OF[43].slice(0, -1));
    const { table, page } = player;
    for (const face of [1, 1]) table.entry.add(face);
    table.next();
    table.entry.takeBack();
    page.clock.runOut();
    expect(page.said.join(' ')).not.toContain('You score');
    expect([table.stage, table.isGuarded, onSlate(player)]).toEqual(['to-enter', false, []]);
  });

  test('crosses handovers, and leaves no bookmark past the game', async () => {
    const player = await sitDown(onOwnDice(friends('Ann', 'Bob')), {}, HAND_OF[43]);
    player.page.clock.runOut();
    expect(player.prompt).toContain('for Bob');
    player.enter(6, 6);
    player.table.entry.takeBack();
    const bobs = await restart(player);
    expect(bobs.prompt).toContain('for Bob');
    bobs.table.entry.takeBack();
    expect(bobs.prompt).toContain('for Ann');
    expect(bobs.page.preferences.settings.handsShown).toEqual([{ gameId: SOLO.id, hand: 0 }]);

    for (const face of [1, 1]) bobs.table.entry.add(face);
    bobs.table.next();
    expect((await restart(bobs)).prompt).toContain('Ann scores 43. Bob is next.');
  });

  test.each([0, 1, 2, 3])('holds Marge back, %i steps into her move', async (steps) => {
    const player = await sitDown(OWN_MATCH, {}, HAND_OF[43]);
    const { table, page } = player;
    page.clock.runOut();
    for (const face of [4, 5]) table.entry.add(face);
    table.next();
    for (let step = 0; step < steps; step++) page.clock.step();
    table.entry.takeBack();
    page.clock.runOut();
    expect(player.game.actions.at(-1).kind).toBe('take-back');
    expect(player.box).toMatchObject({ open: tilesUpTo(9), selected: NO_TILES });
    expect(player.prompt).toContain('Throw two dice for Marge');
  });

  test('lifts the lid, and takes the shut box out of the count and out of her mouth', async () => {
    const player = await sitDown(OWN_SOLO, {}, HAND_OF[0].slice(0, -1));
    const { model, table, page } = player;
    player.shut(1, 2, 6);
    await answered();
    expect([player.box.isClosed, model.boxesShut]).toEqual([true, 1]);
    expect(model.marge.remark).toBeDefined();
    table.entry.takeBack();
    expect(player.box).toMatchObject({ isClosed: false, open: tiles(1, 2, 6) });
    expect([model.boxesShut, model.marge.remark]).toEqual([undefined, undefined]);
    await page.games.settled();
    expect((await page.bridge.tallies(SOLO.id)).value.boxesShut).toBe(0);
  });

  test('takes away a tip that no longer fits, without counting it as learnt', async () => {
    const player = await sitDown(OWN_SOLO, { lessonsLearnt: [] });
    const { lessons } = player.model;
    player.enter(4, 5);
    player.table.entry.takeBack();
    expect(lessons.current).toBeUndefined();
    player.enter(4, 4);
    expect(lessons.current).toBe('select');
  });

  test.each([
    ['sealed dice', SOLO, [rolling(4, 6)], 'These dice were sealed before the game'],
    ['a finished game', OWN_SOLO, handsOf(43, 43, 43, 43, 43), 'The game is over'],
  ])('is refused for %s, with the reason', async (_, header, deeds, reason) => {
    const player = await sitDown(header, {}, deeds);
    player.table.entry.takeBack();
    expect([player.table.entry.canTakeBack, player.game.actions.length]).toEqual([
      false,
      deeds.length,
    ]);
    expect(player.prompt).toContain(reason);
  });
});

describe('an entry that would end the game', () => {
  const STUCK = handsOf(43, 43, 43, 43, 43).slice(0, -1);
  const ONE_FROM_SHUT = handsOf(43, 43, 43, 43, 0).slice(0, -2);
  const MARGE_ONE_FROM_SHUT = handsOf(43, 42, 42, 43, 43, 0).slice(0, -2);
  const FOR_ME = { liftOnlyMove: true, shutWhenExact: true };

  test.each([
    ['by being stuck', OWN_SOLO, {}, STUCK, [1, 1], 'No open tiles make that roll'],
    ['by Marge’s Shut', OWN_MATCH, {}, MARGE_ONE_FROM_SHUT, [4, 5], 'That roll shuts the box'],
    ['by a Shut made for me', OWN_SOLO, FOR_ME, ONE_FROM_SHUT, [4, 5], 'That roll shuts the box'],
  ])('%s is asked about once, first', async (_, header, settings, deeds, faces, reason) => {
    const player = await sitDown(header, settings, deeds);
    const { questions, clock } = player.page;
    player.enter(...faces);
    player.next();
    expect(questions.current.heading).toBe(`Is it ${faces.join(' and ')}?`);
    expect(questions.current.body).toContain(reason);
    questions.answer(false);
    await answered();
    expect([questions.current, player.table.entry.faces]).toEqual([undefined, []]);
    expect(await player.stored()).toHaveLength(deeds.length);

    player.enter(...faces);
    questions.answer(true);
    await answered();
    clock.runOut();
    expect([player.game.status, player.table.shown.hasResult]).toEqual(['finished', true]);
  });

  test('is not asked about while the player still has a Shut to press', async () => {
    const player = await sitDown(OWN_SOLO, { liftOnlyMove: true }, ONE_FROM_SHUT);
    player.enter(4, 5);
    expect([player.page.questions.current, player.table.stage]).toEqual([undefined, 'to-shut']);
  });

  test('is let go, as is a hint, in a game that has just been abandoned', async () => {
    const entering = await sitDown(OWN_SOLO, {}, STUCK);
    entering.page.games.play(entering.gameId, { kind: 'abandon' });
    entering.enter(1, 1);
    await answered();
    expect(entering.page.questions.current).toBeUndefined();
    expect((await entering.stored()).at(-1)).toBe('abandon');

    const choosing = await sitDown(OWN_SOLO, {}, [rolling(4, 5)]);
    choosing.page.games.play(choosing.gameId, { kind: 'abandon' });
    choosing.table.hint();
    expect(await choosing.stored()).toEqual(['roll', 'abandon']);
  });

  test('is not played for a table that has been left', async () => {
    const player = await sitDown(OWN_SOLO, {}, STUCK);
    player.enter(1, 1);
    player.leave();
    player.page.questions.answer(true);
    await answered();
    expect(player.game.status).toBe('open');
  });
});

test('at Instant pace, Marge is silent on sealed dice, and heard when a person throws for her', async () => {
  const thrownFor = await sitDown(OWN_MATCH, { pace: 'instant' }, HAND_OF[43]);
  thrownFor.page.clock.runOut();
  thrownFor.page.sounded.length = 0;
  thrownFor.table.entry.add(4);
  expect(thrownFor.table.seat.kind).toBe('opponent');
  expect(thrownFor.page.sounded).toEqual([[{ kind: 'tick', at: 0 }]]);

  const sealed = await sitDown(MATCH, { pace: 'instant' });
  sealed.playUntil(() => sealed.table.stage === 'opponent');
  sealed.page.sounded.length = 0;
  sealed.playUntil(() => isOver(sealed.table.hand));
  expect(sealed.page.sounded).toEqual([]);
});
