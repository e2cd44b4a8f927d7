import { expect, test } from 'vitest';
import { findingsOf } from '../../../renderer/screens/review/findings.ts';
import { storyOf } from '../../../renderer/screens/review/game-story.ts';
import { reviewNote } from '../../../renderer/services/marge/review.ts';
import { REVIEWS } from '../../../renderer/words/marge/remarks/afterwards.ts';
import { choiceTitle } from '../../../renderer/words/names.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import { seatWasHelped, type Game } from '../../../shared/rules/game.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { modeOf } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { analyseHand, decisionsIn } from '../../../shared/strategy/analysis.ts';
import { isCostly } from '../../../shared/strategy/grades.ts';
import { friends, gameAfter, HAND_OF, onOwnDice } from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';

const noteOn = (game: Game, seat: number) =>
  reviewNote(findingsOf(game, seat, storyOf(game, seat)), game.header.id, false);

/** Read from the hands, without the story. */
function truthsOf(game: Game, seat: number, text: string) {
  const hands = game.hands.filter(isOver).map((hand) => analyseHand(game, hand));
  const own = hands.filter(({ hand }) => hand.seat === seat);
  const hers = modeOf(game.header) === 'match' ? hands.filter((each) => !own.includes(each)) : [];
  const luck = sumOf(own, (each) => each.luck) - sumOf(hers, (each) => each.luck);
  const turns = own.flatMap(({ hand, goal, turns }) =>
    turns.map((turn) => ({ ...turn, round: hand.round, goal })),
  );
  const lapses = turns
    .flatMap((turn) =>
      decisionsIn(turn).map(({ made, options }) => ({
        ...turn,
        cost: made.cost,
        best: options[0].choice,
      })),
    )
    .filter(({ cost }) => cost > 0);
  const costly = lapses.filter(({ cost, goal }) => isCostly(cost, unitOf(goal)));
  const names = (round: number) => new RegExp(`[Rr]ound ${round}\\b`).test(text);
  const rest = text.replace(/[Rr]ound \d+/, '');
  const namesDearest = costly.some(
    ({ cost, round, best }) =>
      cost === Math.max(...costly.map((each) => each.cost)) &&
      names(round) &&
      (!/\d|die|dice/.test(rest) || rest.includes(choiceTitle(best).toLowerCase())),
  );
  const isFair = game.status === 'finished' && !seatWasHelped(game, seat);
  return {
    'review-of-nothing': own.length === 0,
    'review-flawless': isFair && lapses.length === 0,
    'review-hard-done-by': isFair && lapses.length === 0 && luck < 0,
    'review-slips': isFair && lapses.length > 0 && costly.length === 0,
    'review-one-lapse': isFair && costly.length === 1 && namesDearest,
    'review-dearest': namesDearest,
    'review-kind': luck > 0,
    'review-unkind': luck < 0,
    'review-even':
      Math.abs(luck) < (hers.length > 0 ? 0.2 : 4.5) * Math.sqrt(own.length + hers.length) ||
      (modeOf(game.header) === 'match' && hers.length === 0),
    'review-cruel-roll': turns.some(
      ({ turn, round, luck: swing }) =>
        swing < 0 && names(round) && rest.includes(` ${sumOf(turn.dice, (face) => face)}`),
    ),
  };
}

test('every Review has a line, and it is true of that game from that seat', () => {
  const topics = new Set();
  for (const seed of range(1, 240)) {
    const mood = (['sharp', 'chatty', 'chatty', 'sleepy'] as const)[seed % 4];
    const game = randomGame(`review ${seed}`, {
      rules: CLASSIC,
      policy: (position) => opponentChooses(mood, position),
      help: seed % 7 === 0 ? 0.2 : 0,
      abandon: seed % 5 === 0 ? 0.08 : 0,
    });
    const seat = modeOf(game.header) === 'friends' ? 2 : 1;
    const { topic, text } = noteOn(game, seat);
    topics.add(topic);
    expect(truthsOf(game, seat, text)[topic], `${seed}: ${text}`).toBe(true);
    expect(noteOn(game, seat).text).toBe(text);
  }
  expect(topics).toEqual(new Set(Object.keys(REVIEWS)));
});

test('one friend’s hint leaves another’s game a fair test', () => {
  const header = { ...onOwnDice(friends('Ann', 'Bob')), format: { kind: 'totals', rounds: 1 } };
  const [roll, ...rest] = HAND_OF[0];
  const game = gameAfter(header, roll, { kind: 'hint' }, ...rest, ...HAND_OF[0]);
  const isFairTest = (seat: number) => findingsOf(game, seat, storyOf(game, seat)).isFairTest;
  expect([isFairTest(1), isFairTest(2)]).toEqual([false, true]);
});
