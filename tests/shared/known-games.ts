// Games on known box codes, and the few steps that tests build them from.
import { FIRST_TO_THREE, FIVE_ROUNDS } from '../../shared/formats/index.ts';
import { opponentSeat } from '../../shared/opponents/index.ts';
import { unwrap } from '../../shared/result.ts';
import type { Face } from '../../shared/rules/dice.ts';
import { newGame, play, type Game } from '../../shared/rules/game.ts';
import type { Action, Deed, GameHeader } from '../../shared/rules/record.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { tiles } from '../../shared/rules/tiles.ts';
import { opponentPlayer } from '../../shared/statistics/players.ts';
import { bestChoice } from '../../shared/strategy/options.ts';
import { playBy } from '../../shared/strategy/play-out.ts';
import { FIRST_PERSON } from '../../shared/household/people.ts';

export const NOON = { at: Date.UTC(2025, 5, 1, 12), offset: 60 };

export const SOLO: GameHeader = {
  id: '00000000-0000-4000-8000-000000000001',
  rules: CLASSIC,
  format: FIVE_ROUNDS,
  seats: [{ kind: 'owner', person: FIRST_PERSON }],
  dice: { kind: 'given', code: 'marge1962' },
};

export const MATCH: GameHeader = {
  ...SOLO,
  format: FIRST_TO_THREE,
  seats: [{ kind: 'owner', person: FIRST_PERSON }, opponentSeat('sharp')],
};

export const MARGE_IN_LEAGUE = opponentPlayer({ id: 'marge' });

export function friends(...names: string[]): GameHeader {
  return { ...SOLO, seats: names.map((name) => ({ kind: 'friend', name })) };
}

export function onOwnDice(header: GameHeader): GameHeader {
  return { ...header, dice: { kind: 'own' } };
}

export function rolling(first: Face, second?: Face): Deed {
  return { kind: 'roll', dice: second === undefined ? [first] : [first, second] };
}

export function shutting(...numbers: number[]): Deed {
  return { kind: 'shut', tiles: tiles(...numbers) };
}

export function atNoon(deed: Deed): Action {
  return { ...deed, ...NOON };
}

export function gameAfter(header: GameHeader, ...deeds: Deed[]): Game {
  return deeds.reduce((game, deed) => unwrap(play(game, atNoon(deed))), newGame(header));
}

export function perfectGame(header: GameHeader): Game {
  let game = newGame(header);
  while (game.status === 'open') game = playBy(bestChoice, game, NOON);
  return game;
}

/** Whole hands on real dice under the classic rules, by the score that they end on. */
export const HAND_OF = {
  0: [
    [rolling(6, 6), shutting(3, 9)],
    [rolling(6, 6), shutting(4, 8)],
    [rolling(6, 6), shutting(5, 7)],
    [rolling(4, 5), shutting(1, 2, 6)],
  ].flat(),
  42: [rolling(1, 2), shutting(1, 2), rolling(1, 1)],
  43: [rolling(1, 1), shutting(2), rolling(1, 1)],
};
