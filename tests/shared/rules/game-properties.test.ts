import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../shared/lists.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { diceFor } from '../../../shared/rules/box-code.ts';
import { FACES } from '../../../shared/rules/dice.ts';
import { currentHand, play, recordOf, replay } from '../../../shared/rules/game.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { listTiles, setsSummingTo, tiles } from '../../../shared/rules/tiles.ts';
import { atNoon, rolling } from '../known-games.ts';
import { randomGame, randomGameStates } from '../random-games.ts';

const add = (numbers) => sumOf(numbers, (each) => each);

/** The rules for one choice, said again without the engine. */
function objectionTo(rules, hand, choice) {
  const open = listTiles(hand.open);
  if (choice.kind === 'dice') {
    if (hand.phase === 'to-shut') return 'shut-first';
    const [rule, forced] = rules.oneDie.split('-');
    const isLow = { tiles: Math.max(...open), total: add(open), never: Infinity }[rule] <= 6;
    if (choice.count === 1) return isLow ? undefined : 'two-dice-only';
    return isLow && forced ? 'one-die-only' : undefined;
  }
  const chosen = listTiles(choice.tiles);
  if (hand.phase === 'to-roll') return 'roll-first';
  if (!chosen.every((tile) => open.includes(tile))) return 'already-shut';
  return add(chosen) === add(hand.dice) ? undefined : 'wrong-sum';
}

/** The actions that have not been taken back. */
function standing(actions) {
  const kept = [];
  for (const action of actions) {
    if (action.kind === 'take-back') kept.splice(kept.findLastIndex(({ kind }) => kind === 'roll'));
    else kept.push(action);
  }
  return kept;
}

function refusalOf(game, deed, actions = standing(game.actions)) {
  const { rules, seats, dice } = game.header;
  const hand = currentHand(game);
  if (game.status !== 'open') return 'game-over';
  if (deed.kind === 'abandon') return undefined;
  if (deed.kind === 'take-back') {
    if (dice.kind !== 'own') return 'sealed-dice';
    return actions.some(({ kind }) => kind === 'roll') ? undefined : 'nothing-to-take-back';
  }
  if (deed.kind === 'shut') return objectionTo(rules, hand, { ...deed, kind: 'tiles' });
  if (deed.kind === 'roll') {
    const count = deed.dice.length;
    const place = { round: hand.round, seat: hand.seat, roll: hand.turns.length + 1 };
    const isTrue =
      dice.kind === 'own' || diceFor(dice.code, place, count).join() === deed.dice.join();
    return objectionTo(rules, hand, { kind: 'dice', count }) ?? (isTrue ? undefined : 'wrong-dice');
  }
  if (seats[hand.seat - 1].kind === 'opponent') return 'opponent-needs-no-help';
  const lastMove = actions.findLastIndex(({ kind }) => kind === 'roll' || kind === 'shut');
  if (actions.slice(lastMove + 1).some(({ kind }) => kind === deed.kind)) {
    return 'help-repeated';
  }
  return deed.kind === 'tutor' ? objectionTo(rules, hand, deed.first) : undefined;
}

function deepFreeze(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

const face = fc.constantFrom(...FACES);
const someTiles = fc.constantFrom(tiles(), ...[2, 5, 6, 7, 8, 10, 12].flatMap(setsSummingTo));
const anyDeed = fc.oneof(
  face.map((first) => rolling(first)),
  fc.tuple(face, face).map((faces) => rolling(...faces)),
  someTiles.map((set) => ({ kind: 'shut', tiles: set })),
  someTiles.map((set) => ({ kind: 'tutor', first: { kind: 'tiles', tiles: set } })),
  fc.constantFrom(1, 2).map((count) => ({ kind: 'tutor', first: { kind: 'dice', count } })),
  fc.constantFrom({ kind: 'hint' }, { kind: 'odds' }, { kind: 'abandon' }, { kind: 'take-back' }),
);

describe.each(EVERY_RULE_SET)('with $tiles tiles, $oneDie and $scoring', (rules) => {
  const kinds = MODES.filter((mode) => mode !== 'solo' || rules.scoring === 'sum').flatMap((mode) =>
    ['random', 'own'].map((dice) => ({ rules, mode, dice })),
  );

  /** Checks a property on every mode and both sources of dice. */
  async function forAllGames(extra, numRuns, check) {
    for (const [index, options] of kinds.entries()) {
      const seed = 100 * EVERY_RULE_SET.indexOf(rules) + index;
      const property = fc.property(fc.noBias(fc.integer()), extra, (gameSeed, value) =>
        check(gameSeed, options, value),
      );
      await fc.assert(property, { seed, numRuns });
    }
  }

  test('any legal game replays to the same state, from any point and at its end', async () => {
    await forAllGames(fc.nat(), 6, (seed, options, point) => {
      const states = randomGameStates(seed, { ...options, abandon: 0.003 });
      for (const game of [states[point % states.length], states.at(-1)]) {
        expect(replay(JSON.parse(JSON.stringify(recordOf(game))))).toEqual(ok(game));
      }
    });
  });

  test('an action is accepted if it is legal, and otherwise refused by name without effect', async () => {
    const deeds = fc.array(anyDeed, { minLength: 12, maxLength: 12 });
    await forAllGames(deeds, 3, (seed, options, attempts) => {
      // Any write to a frozen game throws.
      const states = randomGameStates(seed, options).map(deepFreeze);
      const actions = attempts.map((deed) => atNoon(deed));
      const found = states.map((game) =>
        actions.map((action) => play(game, action).refusal).join(),
      );
      const expected = states.map((game) => {
        const kept = standing(game.actions);
        return actions.map((action) => refusalOf(game, action, kept)).join();
      });
      expect(found).toEqual(expected);
    });
  });

  test('a record with one illegal action anywhere is refused whole', async () => {
    await forAllGames(fc.tuple(fc.nat(), anyDeed), 4, (seed, options, [point, deed]) => {
      const states = randomGameStates(seed, options);
      const index = point % states.length;
      const refusal = refusalOf(states[index], deed);
      fc.pre(refusal !== undefined);
      const { header, actions } = states.at(-1);
      expect(replay({ header, actions: actions.toSpliced(index, 0, atNoon(deed)) })).toEqual(
        refuse(refusal),
      );
    });
  });

  test('a game with rolls taken back stands as if they had never been entered', async () => {
    await forAllGames(fc.constant(null), 2, (seed, options) => {
      const { header, actions, hands } = randomGame(seed, options);
      expect(replay({ header, actions: standing(actions) })['value'].hands).toEqual(hands);
    });
  });
});
