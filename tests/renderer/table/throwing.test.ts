import { expect, test } from 'vitest';
import { isMomentous } from '../../../renderer/screens/table/play/throwing.ts';
import { contactsOf } from '../../../renderer/services/dice/throws.ts';
import { PICK_UP } from '../../../renderer/services/play/pace.ts';
import { contest, LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { MATCH, perfectGame, rolling, SOLO } from '../../shared/known-games.ts';
import { restart, sitDown } from '../support/table.ts';

test.each([
  ['could shut the box', tiles(3, 9), 2, SCORE, true],
  ['cannot reach the last tiles', tiles(4, 9), 2, LEAD, false],
  ['is of one die, with 7 standing', tiles(3, 4), 1, SCORE, false],
  ['could take the round', tiles(5, 8, 9), 2, reply(14), true],
  ['could only draw level', tiles(5, 8, 9), 2, reply(13), false],
  ['comes with the round already won', tiles(5, 8, 9), 2, reply(23), false],
  [
    'leads with seats to come',
    tiles(5, 8, 9),
    2,
    contest({ target: 14, later: 1, outright: false }),
    false,
  ],
] as const)('whether a throw hangs when it %s', (_, open, count, goal, hangs) => {
  expect(isMomentous(open, count, goal, CLASSIC)).toBe(hangs);
});

test('under digits, a throw hangs by the number that it could leave', () => {
  const digits = { ...CLASSIC, scoring: 'digits' } as const;
  const hangs = (target: number) => isMomentous(tiles(5, 8, 9), 2, reply(target), digits);
  expect([23, 58, 59, 589, 678].map(hangs)).toEqual([false, false, true, true, false]);
});

test('through a match, each throw is new, comes from its thrower, and is heard as it is seen', async () => {
  const player = await sitDown({ ...MATCH, dice: { kind: 'given', code: 'pub66' } });
  const { table, page } = player;
  const throws = new Map();
  player.playUntil(() => {
    const { flying, thrown } = table.shown;
    if (!flying) return false;
    throws.set(JSON.stringify(thrown.recording), thrown);
    expect(thrown.side).toBe(table.seat.kind === 'opponent' ? 'opponent' : 'player');
    expect(page.sounded.at(-1).map(({ at }) => at)).toEqual(
      contactsOf(thrown).map(
        ({ progress }) => (PICK_UP + progress * (1 - PICK_UP)) * player.box.roll.flight,
      ),
    );
    return false;
  });
  expect(throws.size).toBe(player.game.actions.filter(({ kind }) => kind === 'roll').length);
  expect(new Set([...throws.values()].map(({ isHanging }) => isHanging)).size).toBe(2);
});

test('dice rest where they landed: after a Shut, into the next hand, and across a restart', async () => {
  const player = await sitDown(SOLO, {}, perfectGame(SOLO).actions.slice(0, 7));
  const lying = ({ box: { roll } }) => [roll.thrown.key, roll.faces];
  const before = lying(player);
  player.shut(4, 7);
  expect(lying(player)).toEqual(before);
  player.next();
  const last = lying(player);
  player.next();
  expect([lying(player), player.box.roll.state]).toEqual([last, 'waiting']);
  expect(lying(await restart(player))).toEqual(last);
});

test('dice landed early make none of their remaining knocks', async () => {
  const { table, page } = await sitDown(SOLO);
  let stops = 0;
  page.sounds.stop = () => {
    stops++;
  };
  table.next();
  table.next();
  expect(stops).toBe(1);
});

test('tiles fall one after another, each with its own clack', async () => {
  const player = await sitDown(SOLO, {}, [rolling(4, 6)]);
  player.shut(1, 4, 5);
  const clacks = player.page.sounded.at(-1);
  expect(clacks.map(({ tile }) => tile)).toEqual([1, 4, 5]);
  expect([clacks[0].at < clacks[1].at, clacks[1].at < clacks[2].at]).toEqual([true, true]);
});
