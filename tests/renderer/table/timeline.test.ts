import { describe, expect, test } from 'vitest';
import { beatsOfMove } from '../../../renderer/screens/table/play/beats.ts';
import { atRest } from '../../../renderer/screens/table/play/shown.ts';
import { Timeline } from '../../../renderer/screens/table/play/timeline.ts';
import { durationsAt, HURRIED_MS } from '../../../renderer/services/play/pace.ts';
import {
  gameAfter,
  HAND_OF,
  MATCH,
  onOwnDice,
  perfectGame,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { openPage } from '../support/page.ts';

const RELAXED = durationsAt('relaxed', false);
const STUCK = [rolling(4, 6), shutting(1, 2, 3, 4), rolling(1, 2)];

/** The table before the last of these deeds, and the beats that show it. */
function lastMove(header, deeds) {
  const before = gameAfter(header, ...deeds.slice(0, -1));
  const shown = atRest(before, before.hands.length - 1);
  return { shown, beats: beatsOfMove(shown, gameAfter(header, ...deeds)) };
}

async function showing(deeds, settings = {}) {
  const page = await openPage(settings);
  const { shown, beats } = lastMove(SOLO, deeds);
  const seen = [];
  const timeline = new Timeline(page, shown, {
    onBeat: ({ kind }) => seen.push([kind, page.clock.elapsed]),
    tempo: () => 1,
    onRest: () => seen.push(['rest', page.clock.elapsed]),
  });
  return { ...page, timeline, beats, seen };
}

test.each([
  ['a roll', SOLO, [rolling(4, 6)], 'throw land remark'],
  ['a roll that ends the hand', SOLO, STUCK, 'throw land chalk remark'],
  ['the last roll of a game', SOLO, perfectGame(SOLO).actions, 'throw land chalk remark result'],
  ['real dice', onOwnDice(SOLO), [rolling(4, 6)], 'land remark'],
  ['a Shut', SOLO, STUCK.slice(0, 2), 'fall remark'],
  ['the last Shut', onOwnDice(SOLO), HAND_OF[0], 'fall lid chalk remark'],
  [
    'a Shut of Marge’s',
    onOwnDice(MATCH),
    [...HAND_OF[42], rolling(3, 4), shutting(7)],
    'lift fall remark',
  ],
])('%s has its beats', (_, header, deeds, kinds) => {
  expect(
    lastMove(header, deeds)
      .beats.map(({ kind }) => kind)
      .join(' '),
  ).toBe(kinds);
});

describe('the timeline', () => {
  const AT_ONCE = ['throw', 'land', 'chalk', 'remark', 'rest'].map((kind) => [kind, 0]);

  test('gives each beat its time', async () => {
    const { timeline, beats, clock, seen } = await showing(STUCK);
    timeline.play(beats);
    clock.runOut();
    const landed = Math.round(RELAXED.throw * beats[0].stretch);
    const scored = landed + RELAXED.settle;
    expect(seen).toEqual([
      ['throw', 0],
      ['land', landed],
      ['chalk', scored],
      ['remark', scored],
      ['rest', scored],
    ]);
  });

  test('skips the motion and keeps the order at Instant pace', async () => {
    const { timeline, beats, seen } = await showing(STUCK, { pace: 'instant' });
    timeline.play(beats);
    expect(seen).toEqual(AT_ONCE);
  });

  test('does the same under reduced motion', async () => {
    const { timeline, beats, seen, preferences } = await showing(STUCK);
    preferences.reduceMotion(true);
    timeline.play(beats);
    expect(seen).toEqual(AT_ONCE);
  });

  test('catches up in order, and shows nothing twice', async () => {
    const { timeline, beats, clock, seen } = await showing(STUCK);
    timeline.play(beats);
    timeline.catchUp();
    clock.runOut();
    expect(seen).toEqual(AT_ONCE);
  });

  test('cuts its waits short when hurried', async () => {
    const { timeline, beats, clock, seen } = await showing(STUCK);
    timeline.play(beats);
    timeline.hurry();
    clock.runOut();
    expect(seen.at(-1)).toEqual(['rest', 2 * HURRIED_MS]);
  });

  test('is not held up by being hurried again and again', async () => {
    const { timeline, beats, clock, seen } = await showing(STUCK);
    timeline.play(beats);
    for (let presses = 0; presses < 10; presses++) {
      timeline.hurry();
      clock.advance(HURRIED_MS / 2);
    }
    expect(seen.at(-1)).toEqual(['rest', 2 * HURRIED_MS]);
  });

  test('stands still behind a dialog, and keeps no timer there', async () => {
    const { timeline, beats, clock, dialogs, seen } = await showing(STUCK);
    timeline.play(beats);
    const close = dialogs.open();
    clock.advance(60_000);
    expect([seen.length, clock.pendingTimers]).toEqual([1, 0]);
    close();
    clock.runOut();
    expect(seen).toHaveLength(5);
  });

  test('once stopped, is not woken by a dialog that closes', async () => {
    const { timeline, beats, clock, dialogs, seen } = await showing(STUCK);
    timeline.play(beats);
    const close = dialogs.open();
    clock.runOut();
    timeline.stop();
    close();
    clock.runOut();
    expect(seen).toHaveLength(1);
  });
});

test('reduced motion leaves a turn of Marge’s as long as it was', () => {
  const turn = (pace) => pace.beforeRoll + pace.throw + pace.beforeShut + pace.lift + pace.fall;
  expect(turn(durationsAt('relaxed', true))).toBe(turn(RELAXED));
});
