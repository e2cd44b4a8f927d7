import { expect, test } from 'vitest';
import { PuzzleSitting } from '../../../renderer/screens/daily-puzzle/sitting.ts';
import { boxViewOf, facesAt, rowViewOf } from '../../../renderer/screens/daily-puzzle/views.ts';
import { puzzleToShare } from '../../../renderer/words/daily-puzzle.ts';
import { hintFor } from '../../../shared/daily-puzzle/hints.ts';
import { margesTry } from '../../../shared/daily-puzzle/marges-try.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { range } from '../../../shared/lists.ts';
import { PUZZLE_MATS } from '../../../shared/mats/mats.ts';
import { refuse } from '../../../shared/result.ts';
import { FACES } from '../../../shared/rules/dice.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { listTiles, tiles } from '../../../shared/rules/tiles.ts';
import { NEW_YEAR } from '../../shared/daily-puzzle/checks.ts';
import { finished, hinted } from '../../shared/daily-puzzle/players.ts';
import { perfectGame, SOLO } from '../../shared/known-games.ts';
import { storeBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { openPage } from '../support/page.ts';
import { sitDown as sitAtTable } from '../support/table.ts';

/** Its first box is 8 7 7 9 4 9. */
const PUZZLE = dailyPuzzle(NEW_YEAR);

async function sitDown(bridge = storeBridge(), settings = {}) {
  const page = await openPage(settings, bridge);
  const sitting = new PuzzleSitting(page as never, PUZZLE);
  await sitting.load();
  function shut(move) {
    for (const tile of listTiles(move)) sitting.toggle(tile);
    sitting.shut();
  }
  const step = () => shut(hintFor(sitting.row, sitting.progress.moves).move);
  function solve() {
    while (!sitting.medal) step();
  }
  return { ...page, sitting, shut, step, solve, restart: () => sitDown(bridge) };
}

test('a box done straight through is gold, earns a mat, and leads to the next', async () => {
  const { sitting, solve, said } = await sitDown();
  expect(said).toEqual([
    'First box. Shut tiles for each roll in turn, and use every roll. Rolls: 8, 7, 7, 9, 4, 9. Now make 8.',
  ]);
  solve();
  expect(said.at(-1)).toBe('Gold. Every roll used, with no help. A new beer mat: Ducks in a Row');
  expect([sitting.medal, sitting.nextBox]).toEqual(['gold', 2]);
});

test('a game’s result does not tell of the puzzle’s mat again', async () => {
  const game = perfectGame(SOLO);
  const player = await sitAtTable(game.header, {}, game.actions.slice(0, -1));
  await player.page.bridge.savePuzzleBox(finished(PUZZLE, 1));
  player.playUntil();
  await answered();
  expect(player.model.result.news['mats']).not.toEqual([]);
  expect(player.model.result.news['mats'].filter((id) => id in PUZZLE_MATS)).toEqual([]);
});

test('gold is not promised after a wrong move elsewhere, and a wrong move here is not given away', async () => {
  const { sitting, shut } = await sitDown();
  margesTry(sitting.row).forEach(shut);
  expect([sitting.progress.hasErred, sitting.isForSilver]).toEqual([true, false]);
  const bridge = storeBridge();
  await bridge.savePuzzleBox({ ...sitting.progress, moves: [] });
  expect((await sitDown(bridge)).sitting.isForSilver).toBe(true);
});

test('changing one’s mind before a Shut, or pressing it too soon, costs nothing', async () => {
  const { sitting, solve, said } = await sitDown();
  sitting.takeBack();
  sitting.startAgain();
  sitting.toggle(3);
  sitting.shut();
  expect(said.at(-1)).toBe('Selected 3 of 8: 5 under.');
  sitting.clear();
  solve();
  sitting.askHint();
  sitting.takeBack();
  expect(sitting.medal).toBe('gold');
});

test.each(['takeBack', 'startAgain', 'askHint'])(
  '%s makes it silver, even after a restart',
  async (help) => {
    const before = await sitDown();
    before.step();
    before.sitting[help]();
    const { sitting, solve } = await before.restart();
    expect(sitting.progress.moves).toEqual(before.sitting.progress.moves);
    solve();
    expect(sitting.medal).toBe('silver');
  },
);

test('a restart returns to the box that was begun, at the same move', async () => {
  const before = await sitDown();
  before.sitting.open(3);
  before.step();
  before.step();
  const { sitting, solve } = await before.restart();
  expect([sitting.box, sitting.progress.moves.length]).toEqual([3, 2]);
  solve();
  expect([sitting.medal, sitting.nextBox]).toEqual(['gold', 1]);
});

test('a hint to go back counts down as it is followed', async () => {
  const { sitting, shut, said } = await sitDown();
  margesTry(sitting.row).forEach(shut);
  expect(sitting.isStuck).toBe(true);
  expect(said.at(-1)).toMatch(/^Nothing makes \d+\. Take back, or start again\.$/);
  sitting.askHint();
  const counts = [];
  for (; sitting.hint?.step === 'take-back'; sitting.takeBack()) counts.push(sitting.hint.count);
  expect(counts).toEqual(range(1, counts[0]).reverse());
  expect(counts.length).toBeGreaterThan(1);
  sitting.askHint();
  expect(boxViewOf(sitting, true).marked).toBe(hintFor(sitting.row, sitting.progress.moves).move);
});

test('Marge’s try stands at her wrong move, with the right tiles marked', async () => {
  const { sitting, solve } = await sitDown();
  solve();
  sitting.showMarge(true);
  const { moves, wrong } = rowViewOf(sitting);
  const { selected, marked } = boxViewOf(sitting, true);
  expect(moves).toEqual(margesTry(sitting.row));
  expect(selected).toBe(moves[wrong]);
  expect(marked).toBe(hintFor(sitting.row, moves.slice(0, wrong)).move);
  expect(marked).not.toBe(selected);
});

test('for one who does their own sums, the picked tiles are not added up', async () => {
  const { sitting, said } = await sitDown(storeBridge(), { ownSums: true, shutWhenExact: true });
  sitting.toggle(3);
  sitting.shut();
  sitting.toggle(5);
  expect(said.slice(1)).toEqual([
    'You’ve picked 3.',
    'Not quite: 3 doesn’t make it.',
    'You’ve picked 3 and 5.',
  ]);
  expect([sitting.prompt, sitting.progress.steps]).toEqual(['You’ve picked 3 and 5.', 0]);
});

test('nothing is played while the store cannot say what was played before', async () => {
  const { sitting } = await sitDown({
    ...storeBridge(),
    readPuzzleBoxes: async () => refuse('busy'),
  } as never);
  expect([sitting.known, sitting.trouble]).toEqual([undefined, 'busy']);
});

test('stored moves that do not answer the row are left off the box', async () => {
  const bridge = storeBridge();
  await bridge['savePuzzleBox']({ ...hinted(PUZZLE, 1), moves: [tiles(8), tiles(12), tiles(7)] });
  expect((await sitDown(bridge)).sitting.progress.moves).toEqual([tiles(8)]);
});

test('each roll is shown as two faces that make it', () => {
  for (const roll of range(2, 12)) {
    for (const place of range(0, 10)) {
      const [one, other] = facesAt({ rolls: Array(11).fill(roll) } as never, place);
      expect([one + other, FACES.includes(one), FACES.includes(other)]).toEqual([roll, true, true]);
    }
  }
});

test('a copied result, or either line of it, in any language, is known when pasted as a box code', () => {
  const results = [
    puzzleToShare(PUZZLE, ['gold', 'silver', undefined], 4),
    puzzleToShare({ kind: 'extra', number: 12 }, [undefined, undefined, 'gold'], 0),
    '🧩 Shut the Box, Rätsel 2027-01-01. Serie: 4 Tage.\n1 🥇  2 🥈  3 ⬜',
    '🧩 Shut the Box : énigme bonus nº 12.\n1 ⬜  2 ⬜  3 🥇',
  ];
  expect(results[0]).toBe('🧩 Shut the Box, puzzle 2027-01-01. Streak: 4 days.\n1 🥇  2 🥈  3 ⬜');
  for (const text of results.flatMap((result) => [result, ...result.split('\n')]))
    expect(parseEntry(text), text).toEqual(refuse('puzzle-result'));
});
