import { describe, expect, test } from 'vitest';
import {
  CLASSIC,
  diceChoices,
  everRollsTwo,
  EVERY_RULE_SET,
  LITTLE_BOX,
  SUM_RULE_SETS,
} from '../../../shared/rules/rules.ts';
import { listTiles, sum, tiles } from '../../../shared/rules/tiles.ts';
import { finish } from '../../../shared/steps.ts';
import { tipFacts } from '../../../shared/strategy/tips.ts';
import { range } from '../../../shared/lists.ts';
import { LEAD } from '../../../shared/rules/goal.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { plainSolver, rememberingBoards } from './plain-solver.ts';

const boardOf = rememberingBoards();
const left = (open, shut) => open.filter((tile) => !shut.includes(tile));
const leftBy = ({ position }, { choice }) =>
  left(listTiles(position.open), listTiles(choice.tiles));

/** Only the die that comes with no tile above 6 has a trap: to shut the last tile that is. */
function expectCompulsoryTrap(rules, trap, valueOf) {
  expect(trap !== undefined).toBe(rules.oneDie === 'tiles-forced');
  if (!trap) return;
  const [tempted, wise] = [leftBy(trap, trap.tempting), leftBy(trap, trap.best)];
  expect(Math.max(...tempted)).toBeLessThanOrEqual(6);
  expect(Math.max(...wise)).toBeGreaterThan(6);
  expect(trap.tempting.value).toBeCloseTo(valueOf(tempted), 9);
  expect(trap.best.value).toBeCloseTo(valueOf(wise), 9);
}

test('the classic tips rest on the known figures', () => {
  const { oneDie, bigFirstTrap, matchTrap } = finish(tipFacts(CLASSIC));
  expect(oneDie).toEqual({ allowed: 63, better: 14, mostOpen: 7 });
  expect(bigFirstTrap.position).toMatchObject({ open: tiles(1, 2, 4, 5, 6, 7, 8), roll: 11 });
  expect(bigFirstTrap.tempting.cost).toBeCloseTo(13.2372 - 8.6169, 3);
  expect(matchTrap.position.open).toBe(tiles(1, 2, 3, 4, 6));
  expect(matchTrap.tempting.value).toBeCloseTo(23 / 36, 9);
  expect(matchTrap.best.value).toBeCloseTo(5 / 6, 9);
});

test('a box that never sees two dice has no trap, and the highest tile is always right', () => {
  expect(finish(tipFacts({ ...LITTLE_BOX, oneDie: 'tiles-forced' }))).toMatchObject({
    bigFirstShare: 1,
    bigFirstTrap: undefined,
    compulsoryTrap: undefined,
    matchTrap: undefined,
    oneDie: { allowed: 63, better: 14 },
  });
});

const WITH_TRAPS = SUM_RULE_SETS.filter(everRollsTwo);

// The plain solver shares no code with the tips, so it can vouch for what they claim.
describe.each(WITH_TRAPS)('with $tiles tiles and one die by $oneDie', (rules) => {
  const { bigFirstShare, bigFirstTrap, smallTiles, oneDie, compulsoryTrap, matchTrap } = finish(
    tipFacts(rules),
  );
  const plain = plainSolver(rules, boardOf);

  test('the highest tile is usually right, and in the trap it costs what the tip says', () => {
    const { position, tempting, best } = bigFirstTrap;
    const highestOf = ({ choice }) => Math.max(...listTiles(choice.tiles));
    const loss =
      plain.score(leftBy(bigFirstTrap, tempting)) - plain.score(leftBy(bigFirstTrap, best));
    expect(bigFirstShare).toBeGreaterThan(0.75);
    expect(highestOf(tempting)).toBeGreaterThanOrEqual(highestOf(best));
    expect([tempting, best].map(({ choice }) => sum(choice['tiles']))).toEqual([
      position.roll,
      position.roll,
    ]);
    expect(tempting.cost).toBeCloseTo(loss, 9);
    expect(loss).toBeGreaterThan(1);
  });

  test('a first roll is better spent on one tile than on three', () => {
    const box = range(1, rules.tiles);
    const [roll, small] = rules.tiles === 6 ? [6, [1, 2, 3]] : [9, [2, 3, 4]];
    expect(smallTiles).toMatchObject({ roll, small: tiles(...small) });
    expect(smallTiles.kept).toBeCloseTo(plain.score(left(box, [roll])), 9);
    expect(smallTiles.spent).toBeCloseTo(plain.score(left(box, small)), 9);
    expect(smallTiles.kept).toBeLessThan(smallTiles.spent);
  });

  test('every trap shows a roll that two dice may make there', () => {
    for (const { position } of [bigFirstTrap, matchTrap, compulsoryTrap ?? matchTrap])
      expect(diceChoices(rules, position.open)).toContain(2);
  });

  test('one die pays on the known boards', () => {
    // Of the 14 classic boards, only 1 2 4 adds up to more than 6.
    const known = {
      tiles: { allowed: 63, better: 14, mostOpen: 7 },
      total: { allowed: 13, better: 13, mostOpen: 6 },
      never: { allowed: 0, better: 0, mostOpen: 0 },
    };
    expect(oneDie).toEqual(known[rules.oneDie.replace('-forced', '')]);
  });

  test('a compulsory die is worth putting off only if it can do harm', () => {
    expectCompulsoryTrap(rules, compulsoryTrap, plain.score);
  });

  test('in the match trap, the move with the lower average wins less often', () => {
    const [tempted, wise] = [matchTrap.tempting, matchTrap.best].map((option) =>
      leftBy(matchTrap, option),
    );
    expect(plain.score(tempted)).toBeLessThan(plain.score(wise));
    expect(matchTrap.tempting.value).toBeCloseTo(plain.reply(tempted, 8), 9);
    expect(matchTrap.best.value).toBeCloseTo(plain.reply(wise, 8), 9);
    expect(plain.reply(wise, 8) - plain.reply(tempted, 8)).toBeGreaterThan(
      rules.oneDie === 'tiles-forced' ? 0.04 : 0.05,
    );
  });
});

// The plain solver is slow in digits, and vouches for these tables in the solver's own tests.
describe.each(EVERY_RULE_SET.filter(({ scoring }) => scoring === 'digits'))(
  'in digits, with one die by $oneDie',
  (rules) => {
    const { bigFirstShare, bigFirstTrap, smallTiles, oneDie, compulsoryTrap, matchTrap } = finish(
      tipFacts(rules),
    );
    const lead = (open) => solverFor(rules).value(LEAD, tiles(...open));

    test('every figure is a share of the round for the leader', () => {
      for (const trap of [bigFirstTrap, matchTrap]) {
        expect(trap.best.value).toBeCloseTo(lead(leftBy(trap, trap.best)), 9);
        expect(trap.tempting.value).toBeCloseTo(lead(leftBy(trap, trap.tempting)), 9);
        expect(trap.tempting.cost).toBeGreaterThan(0.1);
      }
      expectCompulsoryTrap(rules, compulsoryTrap, lead);
      expect(smallTiles.kept).toBeCloseTo(lead(range(1, 8)), 9);
      expect(smallTiles.spent).toBeCloseTo(lead([1, 5, 6, 7, 8, 9]), 9);
    });

    test('the titles hold', () => {
      expect(bigFirstShare).toBeGreaterThan(0.6);
      expect(smallTiles.kept).toBeGreaterThan(smallTiles.spent);
      expect(oneDie.better === oneDie.allowed).toBe(!rules.oneDie.startsWith('tiles'));
    });

    test('the move that the sum prefers leaves more tiles', () => {
      const bySum = plainSolver({ ...rules, scoring: 'sum' }, boardOf);
      const [tempted, wise] = [matchTrap.tempting, matchTrap.best].map((each) =>
        leftBy(matchTrap, each),
      );
      expect(bySum.lead(tempted)).toBeGreaterThan(bySum.lead(wise));
      expect(tempted.length).toBeGreaterThan(wise.length);
    });
  },
);
