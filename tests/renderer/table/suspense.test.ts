// Nothing seen, heard or announced gives a roll away before it lands.
import { expect, test } from 'vitest';
import { isScored } from '../../../renderer/screens/table/play/shown.ts';
import { range } from '../../../shared/lists.ts';
import { diceFor } from '../../../shared/rules/box-code.ts';
import { newGame, play, type Game } from '../../../shared/rules/game.ts';
import { MATCH, NOON, perfectGame, SOLO } from '../../shared/known-games.ts';
import { batchingBridge } from '../support/bridge.ts';
import { sitDown, type Player } from '../support/table.ts';

/** All that the screen draws from, but for the faces of dice that are still turning. */
function everythingPerceived(player: Player) {
  const { table, model, page, box } = player;
  const { stage, position, isGuarded, isDeciding, shown } = table;
  return {
    stage,
    position,
    isGuarded,
    isDeciding,
    isScored: isScored(shown),
    prompt: player.prompt,
    box: { ...box, roll: { ...box.roll, faces: box.roll?.faces.length } },
    hands: shown.game.hands,
    slate: shown.chalked.hands,
    tip: model.lessons.current,
    marge: model.marge.demeanour,
    result: [shown.game.status, shown.hasResult, model.result.news, model.boxesShut],
    said: page.said,
    sounded: page.sounded,
  };
}

/** A game one roll on from `before`, as it would be had the dice been these. */
function had(before: Game, dice) {
  const asEntered = { ...before, header: { ...before.header, dice: { kind: 'own' } } } as Game;
  return { ...play(asEntered, { kind: 'roll', dice, ...NOON })['value'], header: before.header };
}

/** The table from the throw until just before it lands, with the engine made to give these dice. */
async function inTheAir(before: Game, dice) {
  const player = await sitDown(
    before.header,
    { lessonsLearnt: [] },
    before.actions,
    batchingBridge(),
  );
  const { table, page } = player;
  player.playUntil(() => table.shown.index === before.hands.length - 1 && !table.isGuarded);
  page.games.play = () => had(before, dice);
  player.playUntil(() => table.shown.flying !== undefined);
  const frames = [structuredClone(everythingPerceived(player))];
  page.clock.advance(table.beatLength - 1);
  frames.push(structuredClone(everythingPerceived(player)));
  page.clock.step();
  const landed = structuredClone(everythingPerceived(player));
  player.leave();
  return { frames, landed };
}

test.each([
  ['Solo', SOLO],
  ['a match', MATCH],
])('in %s, every roll looks and sounds like any other until it lands', async (_, header) => {
  let game = newGame(header);
  let endings = 0;
  for (const action of perfectGame(header).actions) {
    if (action.kind === 'roll') {
      const other = range(1, 9)
        .map((roll) => diceFor('other', { round: 1, seat: 1, roll }, action.dice.length))
        .find((dice) => dice[0] + (dice[1] ?? 0) !== action.dice[0] + (action.dice[1] ?? 0));
      const [real, imagined] = [await inTheAir(game, action.dice), await inTheAir(game, other)];
      expect(real.frames).toEqual(imagined.frames);
      expect(real.landed.said).not.toEqual(imagined.landed.said);
      endings += Number(real.landed.stage !== imagined.landed.stage);
    }
    game = play(game, action)['value'];
  }
  // Among them were rolls that end a hand set beside rolls that do not.
  expect(endings).toBeGreaterThan(2);
});

test('the roll is saved while it is still in the air', async () => {
  const player = await sitDown(SOLO);
  player.table.next();
  expect([player.prompt, player.box.roll.state]).toEqual([
    'You roll… The open tiles add up to 45.',
    'flying',
  ]);
  expect(await player.stored()).toEqual(['roll']);
});

test('a score is chalked up, and its round told, only after the dice have landed', async () => {
  const player = await sitDown(SOLO, {}, perfectGame(SOLO).actions.slice(0, 8));
  const { table, page } = player;
  table.next();
  page.clock.step();
  expect([player.prompt, isScored(table.shown), table.isGuarded]).toEqual([
    'No open tiles make 9. You score 10.',
    false,
    true,
  ]);
  page.clock.runOut();
  expect(player.prompt).toBe('No open tiles make 9. You score 10. Your total is 10.');
  expect(player.box.roll).toMatchObject({ faces: [5, 4], state: 'stuck' });
  expect([table.stage, table.isGuarded]).toEqual(['round-over', false]);
  expect(page.sounded.map(([{ kind }]) => kind)).toEqual(['knock', 'stuck', 'chalk']);
});
