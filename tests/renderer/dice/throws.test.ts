import { describe, expect, test } from 'vitest';
import { NORMALS, type Die } from '../../../renderer/services/dice/die.ts';
import { SURFACES } from '../../../renderer/services/dice/recording.ts';
import { angleBetween, distance, rotate } from '../../../renderer/services/dice/space.ts';
import {
  contactsOf,
  liftedDice,
  naturalLength,
  pickThrow,
  SIDES,
  thrownDice,
  type ThrowContext,
  type Throw,
} from '../../../renderer/services/dice/throws.ts';
import {
  FLYING_BOUNDS,
  gapBetween,
  RESTING_BOUNDS,
  roomWithin,
  TRAY_DEPTH,
  TRAY_WIDTH,
} from '../../../renderer/services/dice/tray.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { FACES, type Face } from '../../../shared/rules/dice.ts';
import library from '../../../renderer/services/dice/recorded-throws.json';

function pick(occasion: Partial<ThrowContext>): Throw {
  return pickThrow(library, { gameId: 'a', rollNumber: 0, count: 2, side: 'player', ...occasion });
}

const ROLLS: Record<1 | 2, Face[][]> = {
  1: FACES.map((face) => [face]),
  2: FACES.flatMap((first) => FACES.map((second) => [first, second])),
};

function liesFlatOn(face: Face, { centre, rotation }: Die): boolean {
  return rotate(NORMALS[face], rotation)[2] > 1 - 1e-9 && centre[2] === 0.5;
}

describe.each(SIDES.flatMap((side) => ([1, 2] as const).map((count) => ({ side, count }))))(
  'every throw of $count from the side of $side',
  ({ side, count }) => {
    const throws = library[count].map((_, rollNumber) => pick({ rollNumber, count, side }));
    const diceAt = (thrown: Throw, progress: number): Die[] =>
      thrownDice(thrown, itemAt(ROLLS[count], 3), progress);
    const failing = (holds: (thrown: Throw) => boolean): string[] =>
      throws.filter((thrown) => !holds(thrown)).map(({ key }) => key);

    test('ends flat with the rolled faces on top, whatever they are', () => {
      const showsEveryRoll = (thrown: Throw): boolean =>
        ROLLS[count].every((faces) => {
          const dice = thrownDice(thrown, faces, 1);
          return faces.every((face, index) => liesFlatOn(face, itemAt(dice, index)));
        });
      expect(failing(showsEveryRoll)).toEqual([]);
    });

    test('rests in the tray, clear of the total, with neither die hiding the other', () => {
      const isReadable = (thrown: Throw): boolean => {
        const dice = diceAt(thrown, 1);
        const isInside = dice.every((die) => roomWithin(RESTING_BOUNDS, die) > 0);
        return isInside && (count === 1 || gapBetween(itemAt(dice, 0), itemAt(dice, 1)) > 0);
      };
      expect(failing(isReadable)).toEqual([]);
    });

    test('stays within the canvas all the way', () => {
      const staysIn = (thrown: Throw): boolean =>
        range(0, 60)
          .flatMap((frame) => diceAt(thrown, frame / 60))
          .every((die) => roomWithin(FLYING_BOUNDS, die) >= 0);
      expect(failing(staysIn)).toEqual([]);
    });

    test('picks the dice up from where the last throw left them, and keeps them in the canvas', () => {
      const liftsCleanly = (thrown: Throw): boolean =>
        SIDES.every((last) => {
          const lying = diceAt({ ...thrown, side: last }, 1);
          const [before, after] = [0, 1].map((progress) => liftedDice(thrown, lying, progress));
          return lying.every(
            ({ centre }, index) =>
              distance(centre, before[index].centre) === 0 &&
              after[index].centre[2] > centre[2] &&
              roomWithin(FLYING_BOUNDS, after[index]) >= 0,
          );
        });
      expect(failing(liftsCleanly)).toEqual([]);
    });

    test("starts, and is first heard, on the thrower's side", () => {
      const way = side === 'player' ? -1 : 1;
      const startsThere = (thrown: Throw): boolean =>
        diceAt(thrown, 0).every(({ centre }) => centre[0] * way > TRAY_WIDTH / 4) &&
        itemAt(contactsOf(thrown), 0).pan * way > -0.2;
      expect(failing(startsThere)).toEqual([]);
    });

    test.each([false, true])('is seen at a wall as wood is heard (hanging: %s)', (isHanging) => {
      const isAtWall = ({ centre: [x, y] }: Die): boolean =>
        Math.min(TRAY_WIDTH / 2 - Math.abs(x), TRAY_DEPTH / 2 - Math.abs(y)) < 0.95;
      const knocksOnWalls = (plain: Throw): boolean => {
        const thrown = { ...plain, isHanging };
        const knocks = contactsOf(thrown).filter(({ surface }) => surface === 'wood');
        return (
          knocks.length > 0 &&
          knocks.every(({ progress }) => diceAt(thrown, progress).some(isAtWall))
        );
      };
      expect(failing(knocksOnWalls)).toEqual([]);
    });
  },
);

test('dice strike the baize, the walls and each other', () => {
  const contacts = range(0, 20).flatMap((rollNumber) => contactsOf(pick({ rollNumber })));
  expect(new Set(contacts.map(({ surface }) => surface))).toEqual(new Set(SURFACES));
});

test.each([1, 2] as const)('a game of 200 rolls of %i repeats no throw', (count) => {
  const paths = range(1, 200).map((rollNumber) =>
    JSON.stringify(thrownDice(pick({ rollNumber, count }), [1], 1)),
  );
  expect(new Set(paths).size).toBe(200);
});

test('a roll always gets the same throw, and games open with different ones', () => {
  expect(pick({ rollNumber: 7 })).toEqual(pick({ rollNumber: 7 }));
  const openings = range(1, 20).map((game) =>
    JSON.stringify(pick({ gameId: `${game}` }).recording),
  );
  expect(new Set(openings).size).toBeGreaterThan(15);
});

test('the faces change only the markings, and those never change in flight', () => {
  const thrown = pick({});
  const differences = range(0, 20).map((frame) => {
    const one = itemAt(thrownDice(thrown, [1, 1], frame / 20), 0);
    const six = itemAt(thrownDice(thrown, [6, 6], frame / 20), 0);
    expect(six.centre).toEqual(one.centre);
    return distance(rotate(NORMALS[1], one.rotation), rotate(NORMALS[6], six.rotation));
  });
  expect(Math.max(...differences)).toBeCloseTo(0);
});

test('a hanging throw is the same throw, with only its last third slower', () => {
  const [plain, hanging] = [pick({}), pick({ isHanging: true })];
  const dieAt = (thrown: Throw, ms: number): Die =>
    itemAt(thrownDice(thrown, [3, 4], ms / naturalLength(thrown)), 0);
  const length = naturalLength(plain);
  expect(naturalLength(hanging) / length).toBeCloseTo(1.4);
  const [early, same] = [dieAt(plain, length * 0.3), dieAt(hanging, length * 0.3)];
  expect(angleBetween(early.rotation, same.rotation)).toBeCloseTo(0);

  const seenAtContacts = (thrown: Throw): number[] =>
    contactsOf(thrown)
      .flatMap(({ progress }) => thrownDice(thrown, [3, 4], progress))
      .flatMap(({ centre }) => centre);
  expect(seenAtContacts(hanging)).toEqual(seenAtContacts(plain).map((at) => expect.closeTo(at, 6)));
});
