// Plays through the interface. The engine runs alongside, only to say what to press.
import { expect } from '@playwright/test';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import {
  closesRound,
  currentHand,
  newGame,
  recordOf,
  replay,
  seatOf,
  type Game,
} from '../../../shared/rules/game.ts';
import { unwrap } from '../../../shared/result.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import type { Policy } from '../../../shared/strategy/endings.ts';
import { bestChoice, positionOf } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { durationsAt } from '../../../renderer/services/play/pace.ts';
import { MATCH, NOON } from '../../shared/known-games.ts';
import type { App } from './app.ts';

export function onCode(header: GameHeader, code: string): Game {
  return newGame({ ...header, id: crypto.randomUUID(), dice: { kind: 'given', code } });
}

export interface Presser {
  button(name: string): Promise<void>;
  tile(tile: number): Promise<void>;
}

function byMouse(app: App): Presser {
  return { button: (name) => app.press(name), tile: (tile) => app.tile(tile).click() };
}

/** Each has a key of its own, since one key twice running at this speed would be a bounce. */
const KEYS = { 'Roll two dice': 'r', 'Roll one die': 'd', Shut: 'Enter' };

export function byKeyboard(app: App): Presser {
  return {
    async button(name) {
      await expect(app.button(name)).toBeEnabled();
      await app.page.keyboard.press(KEYS[name] ?? 'Space');
    },
    tile: (tile) =>
      app.page.keyboard.press({ 10: 'Digit0', 11: 'Minus', 12: 'Equal' }[tile] ?? `Digit${tile}`),
  };
}

interface Plan {
  readonly policy?: Policy;
  readonly presser?: Presser;
  /** Stops before the first decision for which this holds, and before any press of Next round. */
  readonly until?: (game: Game) => boolean;
}

function opensLaterRound(game: Game) {
  const index = game.hands.length - 1;
  return index > 0 && currentHand(game).turns.length === 0 && closesRound(game, index - 1);
}

function nextChoice(game: Game, policy: Policy) {
  const hand = currentHand(game);
  const seat = seatOf(game.header, hand);
  const position = positionOf(game, hand);
  return seat.kind === 'opponent' ? opponentChooses(seat.mood, position) : policy(position);
}

/** The one unfinished game, as the store holds it. */
export async function storedGame(app: App): Promise<Game> {
  return unwrap(replay((await app.call('overview', 0)).value.unfinished[0]));
}

/**
 * Stores a game as it would stand further on, by default before its last move, and reopens the page
 * at its table. It spares the presses that the table's unit tests already make.
 */
export async function skipAhead(app: App, game: Game, { policy = bestChoice, until }: Plan = {}) {
  while (!until?.(game)) {
    const next = playBy(() => nextChoice(game, policy), game, NOON);
    if (next.status !== 'open') break;
    game = next;
  }
  expect(await app.call('saveGame', recordOf(game))).toEqual({ ok: true, value: null });
  await app.call('saveSettings', { atTable: game.header.id });
  await app.page.reload();
  await app.region('Scores').waitFor();
  return game;
}

/** Skips to the end of a game, and makes its last move at the table. */
export async function finish(app: App, game: Game, plan: Plan = {}) {
  const finished = await playOn(app, await skipAhead(app, game, plan), plan);
  await app.region('Result').waitFor();
  return finished;
}

/** Plays on from `game`, which must be what is on the table, and gives the game as it then stands. */
export async function playOn(
  app: App,
  game: Game,
  { policy = bestChoice, presser = byMouse(app), until }: Plan = {},
) {
  while (game.status === 'open' && !until?.(game)) {
    if (opensLaterRound(game)) await presser.button('Next round');
    const seat = seatOf(game.header, currentHand(game));
    const choice = nextChoice(game, policy);
    game = playBy(() => choice, game, NOON);
    if (seat.kind === 'opponent') continue;
    if (choice.kind === 'dice')
      await presser.button(choice.count === 1 ? 'Roll one die' : 'Roll two dice');
    else {
      for (const tile of listTiles(choice.tiles)) await presser.tile(tile);
      await presser.button('Shut');
    }
  }
  return game;
}

/** With real dice, the shortest hand there is: it shuts the 2, and is stuck on another 2. */
export async function enterShortHand(app: App) {
  await app.press('Face 1', 'Face 1', 'Confirm');
  await app.shut(2);
  await app.press('Face 1', 'Face 1', 'Confirm');
}

/** Stops the page's clock in round 1 on marge1962, with Marge's first roll showing. */
export async function reachMargesTurn(app: App) {
  await skipAhead(app, onCode(MATCH, 'marge1962'), {
    until: ({ actions }) => actions.length === 8,
  });
  await app.choose('Relaxed');
  await app.stopClock();
  await app.press('Roll two dice');
  const { throw: flight, handover, beforeShut } = durationsAt('relaxed', false);
  await app.page.clock.runFor(flight + handover);
  // Throws differ in length, so the rest goes in steps too short to miss her roll.
  while ((await app.text(/^Marge rolls \d+\.$/).count()) === 0)
    await app.page.clock.runFor(beforeShut / 2);
}

export function afterRound(round: number) {
  return (game: Game) => currentHand(game).round > round;
}
