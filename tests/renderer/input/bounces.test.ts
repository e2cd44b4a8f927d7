import { expect, test } from 'vitest';
import { BOUNCE_MS, Presses } from '../../../renderer/services/input/presses.ts';
import { currentHand, type Game } from '../../../shared/rules/game.ts';
import { listTiles, tiles } from '../../../shared/rules/tiles.ts';
import { PACES } from '../../../shared/settings.ts';
import { perfectGame, SOLO } from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';
import { sitDown } from '../support/table.ts';

const counted = (...sequence: [source: string, at: number][]) => {
  const presses = new Presses();
  return sequence.map(([source, at]) => presses.press(source, at));
};

test('the same thing pressed again counts only once 300 ms have passed', () => {
  expect(counted(['Space', 0], ['Space', 299], ['Space', 300])).toEqual([true, false, true]);
});

test('different things all count, however fast they come', () => {
  expect(counted(['Space', 0], ['4', 1], ['Space', 2], ['R', 2])).not.toContain(false);
});

test('a key that chatters as it is let go counts once, however long it was held', () => {
  const presses = new Presses();
  presses.press('Space', 0);
  presses.release('Space', 900);
  expect([presses.press('Space', 910), presses.press('Space', 1000)]).toEqual([false, true]);
});

test('a double can be typed at any speed for real dice', async () => {
  const { table, page } = await sitDown({ ...SOLO, dice: { kind: 'own' } });
  for (const at of [0, 90]) if (page.presses.press('6', at)) table.entry.add(6);
  expect(table.entry.faces).toEqual([6, 6]);
});

const deedsOf = ({ actions }: Game) => actions.map((action) => ({ ...action, at: 0, offset: 0 }));

/** Plays a game's moves with every press doubled, and gives the game that comes of it. */
async function playShakily(game: Game, pace: (typeof PACES)[number]) {
  const player = await sitDown(game.header, { pace });
  const { table, page } = player;
  let count = 0;
  function press(source: string, act: () => void) {
    // Gaps from 1 ms to the longest that is a bounce.
    for (const wait of [1 + ((count++ * 149) % (BOUNCE_MS - 1)), BOUNCE_MS]) {
      if (page.presses.press(source, page.clock.elapsed)) act();
      page.clock.advance(wait);
    }
  }
  while (player.game.status === 'open' && count < 10 * game.actions.length) {
    if (page.clock.step()) continue;
    const action = game.actions[player.game.actions.length];
    if (action?.kind === 'shut' && table.stage === 'to-shut')
      for (const tile of listTiles(action.tiles)) press(`Digit${tile}`, () => table.toggle(tile));
    if (action?.kind === 'roll' && table.stage === 'to-roll' && action.dice.length === 1)
      press('KeyD', () => table.roll(1));
    else press('Space', () => table.next());
  }
  return player.game;
}

const GAMES = Array.from({ length: 14 }, (_, seed) => randomGame(`bounce ${seed}`, { help: 0 }))
  .filter(({ header, status }) => header.dice.kind !== 'own' && status === 'finished')
  .filter(({ actions }) => actions.length < 200);

test.each(PACES)('at %s pace, doubling every press gives the same records', async (pace) => {
  expect(GAMES.length).toBeGreaterThan(3);
  const share = GAMES.filter((_, index) => PACES[index % PACES.length] === pace);
  for (const game of [perfectGame(SOLO), ...share])
    expect(deedsOf(await playShakily(game, pace))).toEqual(deedsOf(game));
});

test('on marge1962 in round 2, a doubled Shut of 5 and 7 leaves the choice of one die', async () => {
  const { actions } = perfectGame(SOLO);
  const index = actions.findIndex((each) => each.kind === 'shut' && each.tiles === tiles(5, 7));
  const player = await sitDown(SOLO, {}, actions.slice(0, index));
  const { table, page } = player;
  for (const tile of [5, 7]) table.toggle(tile);
  for (const at of [0, 150]) if (page.presses.press('Space', at)) table.next();
  expect(currentHand(player.game)).toMatchObject({ round: 2, phase: 'to-roll' });
  expect(table.diceAllowed).toEqual([1, 2]);
});
