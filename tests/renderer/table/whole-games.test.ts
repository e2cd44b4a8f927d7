import { expect, test } from 'vitest';
import { opponentChooses, opponentSeat } from '../../../shared/opponents/index.ts';
import { currentHand, newGame, seatOf, type Game } from '../../../shared/rules/game.ts';
import type { Action, GameHeader } from '../../../shared/rules/record.ts';
import { CLASSIC, LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { friends, MATCH, NOON, SOLO } from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';
import { answered } from '../support/clock.ts';
import { restart, sitDown, type Player } from '../support/table.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

/** What the engine alone makes of a game: people play perfectly, and Marge by her mood. */
function withoutTable(header: GameHeader): Game {
  let game = newGame(header);
  while (game.status === 'open') {
    const seat = seatOf(header, currentHand(game));
    const policy = seat.kind === 'opponent' ? (at) => opponentChooses(seat.mood, at) : bestChoice;
    game = playBy(policy, game, NOON);
  }
  return game;
}

const turnsOf = ({ hands }: Game) => hands.map(({ seat, turns }) => ({ seat, turns }));
const against = (mood) => ({
  ...MATCH,
  seats: [{ kind: 'owner', person: FIRST_PERSON }, opponentSeat(mood)],
});

test.each([
  ['Chatty Marge', against('chatty')],
  ['Sleepy Marge', against('sleepy')],
  ['three friends', friends('Ann', 'Bob', 'Cy')],
  ['twelve tiles', { ...SOLO, rules: { tiles: 12, oneDie: 'total', scoring: 'sum' } }],
])('with %s, the table plays a whole game across a restart', async (_, kind) => {
  const header = { ...kind, dice: { kind: 'given', code: 'pub66' } } as GameHeader;
  const first = await sitDown(header);
  first.playUntil(() => first.table.hand.round === 2 && first.table.stage === 'round-over');
  const again = await restart(first);
  again.playUntil();
  expect(turnsOf(again.game)).toEqual(turnsOf(withoutTable(header)));
});

/** Does what brings about the next action: a wait if it is Marge's, and otherwise the presses. */
async function bringAbout(player: Player, action: Action) {
  const { table, page } = player;
  if (action.kind === 'take-back') return table.entry.takeBack();
  if (page.clock.step()) return;
  if (table.stage === 'round-over') return table.next();
  if (action.kind === 'shut') listTiles(action.tiles).forEach((tile) => table.toggle(tile));
  if (action.kind === 'roll') {
    if (table.stage === 'to-enter') action.dice.forEach((face) => table.entry.add(face));
    else if (action.dice.length < table.usualDice) return table.roll(1);
  }
  table.next();
  if (!page.questions.current) return;
  page.questions.answer(true);
  await answered();
}

const deedsOf = ({ actions }: Game) => actions.map((action) => ({ ...action, at: 0, offset: 0 }));
/** Too few seeds to leave these to chance. */
const RULES_OF = {
  3: { ...CLASSIC, scoring: 'digits' },
  6: LITTLE_BOX,
  9: { ...LITTLE_BOX, oneDie: 'tiles-forced' },
};
const PUB_GAMES = Array.from({ length: 24 }, (_, seed) =>
  randomGame(`table ${seed}`, {
    help: 0,
    ...(seed % 3 > 0 && { mode: 'friends' }),
    ...(seed in RULES_OF && { rules: RULES_OF[seed] }),
  }),
).filter(({ actions }) => actions.length < 200);

test('the random pub games have a little of everything', () => {
  const all = JSON.stringify(PUB_GAMES.map(({ header, actions }) => ({ header, actions })));
  for (const part of ['take-back', 'digits', 'forced', 'knockout', 'outright', 'totals'])
    expect(all).toContain(part);
  expect(all).toMatch(/"friend","name":"[^"]+"},{"kind":"opponent"/);
});

test.each(PUB_GAMES)('random pub game %# is played at the table, across restarts', async (game) => {
  let player = await sitDown(game.header);
  for (let presses = 1; player.game.status === 'open'; presses++) {
    await bringAbout(player, game.actions[player.game.actions.length]);
    const { table, box, prompt, page } = player;
    table.describe();
    expect(`${prompt} ${page.said.splice(0).join(' ')}`).not.toMatch(/undefined|NaN|null/);
    expect(box.open).toBe(table.hand.open);
    if (presses % 67 === 0 && player.game.status === 'open') player = await restart(player);
    expect(presses).toBeLessThan(10 * game.actions.length);
  }
  expect(deedsOf(player.game)).toEqual(deedsOf(game));
  expect(await player.stored()).toHaveLength(game.actions.length);
});
