import type { Moment } from '../calendar.ts';
import { FIVE_ROUNDS } from '../formats/index.ts';
import { unwrap } from '../result.ts';
import { currentHand, newGame, nextDice, play, type Game } from '../rules/game.ts';
import { codeOf, OWNER_SEAT, type Choice, type Deed } from '../rules/record.ts';
import type { Rules } from '../rules/rules.ts';
import { totalOf } from '../rules/scores.ts';
import type { Policy } from './endings.ts';
import { bestChoice, positionOf } from './options.ts';
import { FIRST_PERSON } from '../household/people.ts';

/** The deed that carries out a choice. There is none for a roll of real dice. */
export function deedFor(game: Game, choice: Choice): Deed | undefined {
  if (choice.kind === 'tiles') return { kind: 'shut', tiles: choice.tiles };
  const dice = nextDice(game, choice.count);
  return dice && { kind: 'roll', dice };
}

/** Plays the next decision of a game on a box code. */
export function playBy(policy: Policy, game: Game, now: Moment): Game {
  const deed = deedFor(game, policy(positionOf(game, currentHand(game))));
  if (!deed) throw new Error('A game on real dice cannot play itself');
  return unwrap(play(game, { ...deed, ...now }));
}

/** The Solo game that a way of choosing makes of a box code. */
export function soloBy(policy: Policy, rules: Rules, code: string): Game {
  let game = newGame({
    id: '',
    rules,
    format: FIVE_ROUNDS,
    seats: [{ kind: 'owner', person: FIRST_PERSON }],
    dice: { kind: 'given', code },
  });
  while (game.status === 'open') game = playBy(policy, game, { at: 0, offset: 0 });
  return game;
}

/** Par: Marge's total on the dice of a finished game for one. Real dice cannot be replayed. */
export function parOf({ header, status }: Game): number | undefined {
  const code = codeOf(header);
  if (header.seats.length > 1 || status !== 'finished' || code === undefined) return undefined;
  return totalOf(soloBy(bestChoice, header.rules, code).hands, OWNER_SEAT);
}
