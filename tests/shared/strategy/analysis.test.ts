import { describe, expect, test } from 'vitest';
import { takesRules } from '../../../shared/formats/index.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { MARGES_MOODS } from '../../../shared/opponents/marge.ts';
import { FACES } from '../../../shared/rules/dice.ts';
import { newGame } from '../../../shared/rules/game.ts';
import { MODE_FORMATS, MODES } from '../../../shared/rules/record.ts';
import {
  diceChoices,
  everRollsTwo,
  EVERY_RULE_SET,
  isLittle,
} from '../../../shared/rules/rules.ts';
import { outcomeOf } from '../standings.ts';
import { everyBoard, NO_TILES, tiles } from '../../../shared/rules/tiles.ts';
import { accuracyOf, analyseHand } from '../../../shared/strategy/analysis.ts';
import { LEAD, SCORE } from '../../../shared/rules/goal.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { gameAfter, HAND_OF, MATCH, onOwnDice, perfectGame } from '../known-games.ts';
import { rolling, shutting, SOLO } from '../known-games.ts';
import { randomGame } from '../random-games.ts';

const analyse = (game) => game.hands.map((hand) => analyseHand(game, hand));
const firstHand = (header, ...deeds) => analyse(gameAfter(header, ...deeds))[0];

describe('on the code marge1962', () => {
  test('perfect play leaves only luck', () => {
    expect(analyse(perfectGame(SOLO)).map(({ luck, cost }) => [luck.toFixed(4), cost])).toEqual([
      ['1.0092', 0],
      ['4.0092', 0],
      ['-6.9908', 0],
      ['5.0092', 0],
      ['-2.9908', 0],
    ]);
  });

  test('shutting 1 2 3 4 scores 35: the dice cost 10.3359 and the choice 13.6549', () => {
    const { hand, luck, cost } = firstHand(
      SOLO,
      rolling(4, 6),
      shutting(1, 2, 3, 4),
      rolling(1, 2),
    );
    expect([hand.score, luck.toFixed(4), cost.toFixed(4)]).toEqual([35, '-10.3359', '13.6549']);
  });
});

describe.each(EVERY_RULE_SET)('with $tiles tiles, $oneDie and $scoring', (rules) => {
  const solver = solverFor(rules);
  const gamesOf = (count, options) =>
    ['random', 'own'].flatMap((dice) =>
      range(1, count).map((index) => {
        const all = { rules, dice, ...options };
        return randomGame(JSON.stringify([index, all]), all);
      }),
    );

  const modes = MODES.filter((mode) => takesRules(MODE_FORMATS[mode], rules));

  test.each(modes.filter((mode) => mode !== 'match'))(
    'a %s score is the average − luck + cost',
    (mode) => {
      const games = gamesOf(8, { mode, format: MODE_FORMATS[mode], seats: 3 });
      for (const { hand, luck, cost } of games.flatMap(analyse)) {
        expect(solver.openingValue(SCORE) - luck + cost).toBeCloseTo(hand.score, 9);
      }
    },
  );

  test.each(MARGES_MOODS)(
    'a round against %s Marge is the opening share, luck and cost',
    (mood) => {
      const lead = solver.openingValue(LEAD);
      for (const game of gamesOf(6, { mode: 'match', mood })) {
        for (const [round, both] of Map.groupBy(analyse(game), ({ hand }) => hand.round)) {
          const [own, hers] = both.toSorted((one, other) => one.hand.seat - other.hand.seat);
          const opening = round % 2 === 1 ? lead : 1 - lead;
          const result = { won: 1, tied: 0.5, lost: 0 }[outcomeOf(game.hands, round, 1)];
          expect(opening + own.luck - own.cost - hers.luck + hers.cost).toBeCloseTo(result, 9);
        }
      }
    },
  );

  test('in any contest, a hand ends on its opening value, luck and cost', () => {
    const options = { mode: 'friends', format: { kind: 'rounds', wins: 1 } };
    for (const { hand, goal, opening, luck, cost } of gamesOf(2, options).flatMap(analyse))
      expect(opening + luck - cost).toBeCloseTo(solver.finalValue(goal, hand.score), 9);
  });

  test.each(modes)('perfect %s play has cost 0 and accuracy 100%', (mode) => {
    const hands = gamesOf(3, { mode, mood: 'sharp', policy: bestChoice, help: 0 }).flatMap(analyse);
    const { graded, best } = accuracyOf(hands.flatMap(({ turns }) => turns));
    expect(hands.filter(({ cost }) => cost !== 0)).toEqual([]);
    expect(graded).toBeGreaterThan(0);
    expect(best).toBe(graded);
  });
});

describe('the expected luck of a roll', () => {
  const THROWS = {
    1: FACES.map((face) => ({ dice: [face], ways: 1 })),
    2: range(2, 12).map((roll) => ({
      dice: [Math.floor(roll / 2), Math.ceil(roll / 2)],
      ways: FACES.filter((face) => FACES.includes(roll - face)).length,
    })),
  };

  /** The boards on which a roll in the game's last hand would not be fair. */
  function unfairBoards(game) {
    const { rules } = game.header;
    const luckOf = (open, dice) => {
      const turns = [{ open, dice, shut: NO_TILES, rollHelp: [], shutHelp: [] }];
      return analyseHand(game, { ...game.hands.at(-1), turns }).luck;
    };
    const isFair = (open, count) =>
      Math.abs(sumOf(THROWS[count], ({ dice, ways }) => ways * luckOf(open, dice))) < 1e-10;
    return everyBoard(rules.tiles)
      .slice(1)
      .filter((open) => !diceChoices(rules, open).every((count) => isFair(open, count)));
  }

  test.each(EVERY_RULE_SET)('is 0 on every board, for any goal: $tiles, $oneDie', (rules) => {
    const match = onOwnDice({ ...MATCH, rules });
    const two = everRollsTwo(rules) ? rolling(1, 1) : rolling(2);
    const leadersHand = isLittle(rules)
      ? [two, shutting(2), two]
      : [...HAND_OF[0].slice(0, 4), rolling(2, 2)];
    if (rules.scoring === 'sum') expect(unfairBoards(newGame({ ...SOLO, rules }))).toEqual([]);
    expect(unfairBoards(newGame(match))).toEqual([]);
    expect(unfairBoards(gameAfter(match, ...leadersHand))).toEqual([]);
  });
});

describe('accuracy', () => {
  const BEST = [1, 9];
  const WORST = [1, 2, 3, 4];
  const HINT = { kind: 'hint' };
  const ODDS = { kind: 'odds' };
  const TUTOR = { kind: 'tutor', first: { kind: 'tiles', tiles: tiles(...WORST) } };

  test.each([
    ['counts a best choice', [], BEST, 1, 1],
    ['counts a poor choice', [], WORST, 1, 0],
    ['leaves out a choice made with a hint', [HINT], BEST, 0, 0],
    ['leaves out a choice made with the odds showing', [ODDS], WORST, 0, 0],
    ['grades the first choice when the tutor steps in', [TUTOR], BEST, 1, 0],
    ['grades the first choice though a hint follows the tutor', [TUTOR, HINT], BEST, 1, 0],
    ['leaves out a first choice made after a hint', [HINT, TUTOR], BEST, 0, 0],
  ])('%s', (_, help, move, graded, best) => {
    const { turns } = firstHand(SOLO, rolling(4, 6), ...help, shutting(...move));
    expect(accuracyOf(turns)).toEqual({ graded, best });
  });

  test('does not let help before the roll excuse the choice after it', () => {
    const { turns } = firstHand(SOLO, HINT, rolling(4, 6), shutting(...WORST));
    expect(accuracyOf(turns)).toEqual({ graded: 1, best: 0 });
  });

  test('is apart from cost, which follows the move that was made', () => {
    const costOf = (...deeds) => firstHand(SOLO, rolling(4, 6), ...deeds).cost;
    expect(costOf(TUTOR, shutting(...BEST))).toBe(0);
    expect(costOf(HINT, shutting(...WORST)).toFixed(4)).toBe('13.6549');
  });

  test('grades the number of dice in the same way', () => {
    const lastRoll = (...deeds) =>
      accuracyOf(firstHand(onOwnDice(SOLO), ...HAND_OF[0].slice(0, -2), ...deeds).turns.slice(-1));
    const tutor = { kind: 'tutor', first: { kind: 'dice', count: 1 } };
    expect(lastRoll(rolling(6, 6))).toEqual({ graded: 1, best: 1 });
    expect(lastRoll(rolling(4))).toEqual({ graded: 1, best: 0 });
    expect(lastRoll(ODDS, rolling(4))).toEqual({ graded: 0, best: 0 });
    expect(lastRoll(tutor, rolling(6, 6))).toEqual({ graded: 1, best: 0 });
  });

  test('leaves out forced moves, and choices made once the round is safe', () => {
    expect(accuracyOf(firstHand(onOwnDice(SOLO), ...HAND_OF[43]).turns).graded).toBe(0);
    const safe = gameAfter(onOwnDice(MATCH), ...HAND_OF[43], rolling(4, 6), shutting(...WORST));
    expect(accuracyOf(analyse(safe)[1].turns).graded).toBe(0);
  });
});
