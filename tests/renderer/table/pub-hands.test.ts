import { describe, expect, test } from 'vitest';
import { pastMistakes } from '../../../main/store/records/practice.ts';
import { positionView } from '../../../renderer/components/box/views.ts';
import { practiceDeck } from '../../../renderer/screens/practice/deck.ts';
import { isForegone } from '../../../renderer/screens/table/play/deciders.ts';
import { quotedValue } from '../../../renderer/words/coaching/coach.ts';
import { percent } from '../../../renderer/words/formatting/format.ts';
import { hintReason } from '../../../renderer/words/coaching/hint.ts';
import { lessonText, scoreSoFar } from '../../../renderer/words/table/prompts.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { ok } from '../../../shared/result.ts';
import { currentHand } from '../../../shared/rules/game.ts';
import { contest, LEAD, reply, SHUT } from '../../../shared/rules/goal.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { everyBoard, fits, tiles } from '../../../shared/rules/tiles.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { madeUpPositions } from '../../../shared/strategy/exercises.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import { solverFor } from '../../../shared/strategy/solver.ts';
import { saveAll, storeOf } from '../../main/store/scratch.ts';
import {
  friends,
  HAND_OF,
  MATCH,
  onOwnDice,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { sitDown } from '../support/table.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

const FORCED = { tiles: 9, oneDie: 'tiles-forced', scoring: 'sum' } as const;
const DIGITS = { ...CLASSIC, scoring: 'digits' } as const;
const MARGE = opponentSeat('sharp');
const [ANN, BOB] = friends('Ann', 'Bob').seats;
/** They leave 1 to 6. */
const HIGH_TILES = [
  [rolling(4, 5), shutting(9)],
  [rolling(4, 4), shutting(8)],
  [rolling(4, 3), shutting(7)],
].flat();

const among = (later: number, target?: number) => contest({ target, later, outright: false });
const rounds = (...seats: GameHeader['seats']): GameHeader => ({
  ...friends(),
  format: { kind: 'rounds', wins: 2 },
  seats,
});

describe('the compulsory die', () => {
  test('is what the main key rolls, and two dice or a hint are told why not', async () => {
    const options = {
      mode: 'solo',
      rules: FORCED,
      dice: 'given',
      help: 0,
      policy: bestChoice,
    } as const;
    const low = randomGameStates(1, options).find(
      (game) => currentHand(game).phase === 'to-roll' && currentHand(game).open <= 0b111111,
    );
    const player = await sitDown(low.header, { lessonsLearnt: ['roll'] }, low.actions);
    const { table, model } = player;
    expect(player.prompt).toContain('Your turn: one die only now.');
    expect(model.lessons.current).toBeUndefined();
    table.roll(2);
    expect(player.prompt).toContain('Once no tile above 6 is open, every roll is with one die.');
    table.hint();
    expect(player.prompt).toContain('There is nothing to choose yet. Roll the die.');
    player.next();
    expect(player.game.actions.slice(low.actions.length)).toMatchObject([
      { kind: 'roll', dice: [expect.any(Number)] },
    ]);
  });

  test('takes one face of real dice', async () => {
    const player = await sitDown(onOwnDice({ ...SOLO, rules: FORCED }), {}, HIGH_TILES);
    for (const face of [3, 4]) player.table.entry.add(face);
    expect(player.prompt).toBe('Throw one die, and enter what you see. This roll takes one die.');
    player.next();
    expect(player.prompt).toContain('Shut tiles that add up to 3.');
  });
});

test.each([
  [DIGITS, LEAD, 'The open tiles read 125.'],
  [DIGITS, reply(89), 'The open tiles read 125. The score to beat is 89.'],
  [DIGITS, reply(126), 'The open tiles read 125, which already beats 126.'],
  [CLASSIC, among(3, 9), 'The open tiles add up to 8: the lowest so far, with 3 still to play.'],
])('1, 2 and 5 under %o for %o', (rules, goal, text) => {
  const position = { rules, goal, open: tiles(1, 2, 5), roll: null };
  expect(scoreSoFar(position)).toBe(text);
  expect(isForegone(position)).toBe(text.includes('already beats'));
  expect(hintReason(position, 'silent').includes('is safe')).toBe(text.includes('already beats'));
});

test('tips follow the scoring and the format', () => {
  expect(lessonText('stuck', { ...MATCH, rules: DIGITS })).toContain('Read as one number');
  expect(lessonText('match', MATCH)).toContain('lower score takes the round. First to three');
  expect(lessonText('match', rounds(ANN, BOB, MARGE))).toContain(
    'lowest score takes the round. First to two',
  );
});

describe('the coach in a larger contest', () => {
  const open = tiles(1, 2, 3, 4);
  const quoted = (goal) =>
    quotedValue({ rules: CLASSIC, goal, open, roll: null }, solverFor(CLASSIC).value(goal, open));

  test('gives the chance of a shut box as the chance to tie one, whoever is to come', () => {
    const toShut = percent(solverFor(CLASSIC).value(SHUT, open), 1);
    expect([reply(0), among(1, 0), among(5, 0)].map(quoted)).toEqual([toShut, toShut, toShut]);
  });

  test('says which figures are estimates', () => {
    expect([quoted(among(1, 8)), quoted(among(2, 8))]).toEqual([
      expect.stringMatching(/^\d/),
      expect.stringMatching(/^about \d/),
    ]);
  });

  test.each([true, false])('Marge speaks as the opponent only if she is: %s', (facesMarge) => {
    const said = everyBoard(9)
      .filter((each) => fits(each, 8))
      .map((each) =>
        hintReason({ rules: CLASSIC, goal: reply(9), open: each, roll: 8 }, 'quiet', facesMarge),
      )
      .join(' ');
    expect(/beats my/.test(said)).toBe(facesMarge);
  });
});

describe('Marge among friends', () => {
  test('leads the first round by herself, and hands the box on by name', async () => {
    const player = await sitDown(rounds(MARGE, ANN, BOB));
    const { table, page } = player;
    player.playUntil(() => table.shown.chalked.hands.length > 1);
    expect(player.prompt).toMatch(/Marge (scores|shuts the box).* Ann is next\.$/);
    page.clock.runOut();
    expect([table.stage, table.seat]).toEqual(['to-roll', ANN]);
  });

  test('is brisk under the score to beat only when nobody is to follow', async () => {
    async function pauseBeforeShut(seats, before) {
      const deeds = [...before, rolling(4, 5), shutting(9), rolling(4, 4)];
      const { clock } = (await sitDown(onOwnDice(rounds(...seats)), {}, deeds)).page;
      clock.step();
      return clock.elapsed;
    }
    expect(await pauseBeforeShut([ANN, MARGE, BOB], HAND_OF[43])).toBe(400);
    expect(await pauseBeforeShut([ANN, BOB, MARGE], [...HAND_OF[43], ...HAND_OF[43]])).toBe(180);
  });
});

describe('Practice', () => {
  test.each([
    ['digits', { ...MATCH, rules: DIGITS }, [], [rolling(4, 5), shutting(2, 3, 4)], 2],
    ['one die', { ...SOLO, rules: FORCED }, HIGH_TILES, [rolling(6), shutting(1, 2, 3)], 1],
  ])('brings back a mistake made with %s', async (_, header, before, mistake, dice) => {
    const player = await sitDown(onOwnDice(header), {}, [...before, mistake[0]]);
    const { position } = player.table;
    const stuck = dice === 1 ? rolling(1) : rolling(1, 1);
    for (const deed of [mistake[1], stuck]) player.page.games.play(header.id, deed);
    const { database } = storeOf();
    saveAll(database, [player.game]);
    const bridge = { pastMistakes: (today) => ok(pastMistakes(database, FIRST_PERSON, today)) };
    const { exercises } = await practiceDeck({ ...player.page, bridge } as never);
    expect(positionKey(exercises[0].position)).toBe(positionKey(position));
    expect(positionView(position).roll.faces).toHaveLength(dice);
  });

  test('makes up only what could happen under the rules', () => {
    for (const { goal } of madeUpPositions(DIGITS, 'seed').take(40)) {
      expect(goal.kind).not.toBe('score');
      expect(solverFor(DIGITS).scores).toContain(goal['target'] ?? 0);
    }
    const low = [...madeUpPositions(FORCED, 'seed').take(400)].filter(
      ({ open }) => open <= 0b111111,
    );
    expect(Math.max(...low.map(({ roll }) => roll ?? Infinity))).toBe(6);
  });
});
