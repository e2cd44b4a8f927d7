import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { choicesHelped, play, recordOf, replay, standingsOf } from '../../../shared/rules/game.ts';
import { questionOf } from '../../../shared/rules/own-sums.ts';
import { RecordSchema } from '../../../shared/rules/record-schema.ts';
import { compareRecords, lastPlayed, type Deed } from '../../../shared/rules/record.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { parseScore } from '../../../shared/rules/typed-score.ts';
import { easeOf, overallEase, trendOf } from '../../../shared/statistics/sums.ts';
import {
  atNoon,
  gameAfter,
  HAND_OF,
  MATCH,
  NOON,
  onOwnDice,
  rolling,
  shutting,
  SOLO,
} from '../known-games.ts';
import { withOwnSums } from '../own-sums.ts';
import { randomGame } from '../random-games.ts';

const OWN = onOwnDice(SOLO);
const ASK: Deed = { kind: 'own-sums' };
const STUCK: Deed = { kind: 'stuck' };
const wrong = (...numbers: number[]): Deed => ({ kind: 'wrong-shut', tiles: tiles(...numbers) });
const score = (amount: number): Deed => ({ kind: 'score', score: amount });

test('answers change no score and count as no help, and their record is read back whole', () => {
  for (const seed of range(1, 25)) {
    const plain = randomGame(`sums ${seed}`, { dice: 'random' });
    const { game } = withOwnSums(plain, String(seed));
    expect(standingsOf(game)).toEqual(standingsOf(plain));
    expect(choicesHelped(game)).toBe(choicesHelped(plain));
    expect(lastPlayed(game)).toEqual(plain.actions.at(-1));
    expect(replay(v.parse(RecordSchema, recordOf(game)))).toEqual({ ok: true, value: game });
  }
});

test.each<[string, Deed[], Deed]>([
  ['before a roll', [], ASK],
  ['twice', [rolling(3, 4), ASK], ASK],
  ['of a roll that is shut', [rolling(3, 4), shutting(7)], ASK],
  ['that nobody asked for', [rolling(3, 4)], STUCK],
  ['that calls the right tiles wrong', [rolling(3, 4), ASK], wrong(7)],
  ['with a shut tile', [rolling(3, 4), shutting(7), rolling(3, 3), ASK], wrong(7)],
  ['of the score, before being stuck', [...HAND_OF[43], ASK], score(43)],
  ['at a third go', [rolling(3, 4), ASK, STUCK, STUCK], STUCK],
  ['to a question that is over', [...HAND_OF[43], ASK, STUCK, score(43)], score(43)],
])('refuses a question or an answer %s', (_, deeds, deed) => {
  expect(play(gameAfter(OWN, ...deeds), atNoon(deed))).toEqual({
    ok: false,
    refusal: 'no-such-sum',
  });
});

test('an opponent is asked nothing', () => {
  const game = gameAfter(onOwnDice(MATCH), ...HAND_OF[43], rolling(3, 4));
  expect(play(game, atNoon(ASK)).ok).toBe(false);
});

test('the last roll of real dice can be taken back until its score is given, and no later', () => {
  const deeds = [...range(1, 5).flatMap(() => HAND_OF[43]), ASK, STUCK];
  const game = gameAfter(OWN, ...deeds);
  expect([game.status, questionOf(game.hands[4])?.about]).toEqual(['finished', 'score']);
  expect(gameAfter(OWN, ...deeds, { kind: 'take-back' }).status).toBe('open');
  const given = gameAfter(OWN, ...deeds, score(43));
  expect(play(given, { kind: 'take-back', ...NOON })).toEqual({ ok: false, refusal: 'game-over' });
});

test('records that differ only in an answer have gone two ways', () => {
  const after = (...deeds: Deed[]) => gameAfter(OWN, ...HAND_OF[43], ASK, ...deeds);
  expect(compareRecords(after(wrong(1)), after(wrong(3)))).toBe('diverged');
  expect(compareRecords(after(STUCK, score(1)), after(STUCK, score(2)))).toBe('diverged');
});

test('a score is read in the digits of any script', () => {
  const scripts = Intl.supportedValuesOf('numberingSystem');
  expect(scripts.length).toBeGreaterThan(50);
  for (const numberingSystem of scripts) {
    const { format } = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false });
    // A script that is newer than this engine's Unicode tables has no digits to it.
    if (/\p{Cn}/u.test(format(1))) continue;
    expect([format(123_456_789), format(40)].map(parseScore)).toEqual([123_456_789, 40]);
  }
  expect([' 23 ', '023', '1,259', '1 259', '\u200f٢٣'].map(parseScore)).toEqual([
    23, 23, 1259, 1259, 23,
  ]);
});

test.each(['', ' ', 'ten', '-3', '2.5', '1e1', '0x10', '2 3', '²', '1234567890'])(
  '“%s” is no score',
  (typed) => expect(parseScore(typed)).toBeUndefined(),
);

const tally = (firstGo: number, slips: number) => ({ firstGo, secondGo: slips, countedOut: 0 });

test('a sum is judged from its third time, and all of them from the tenth', () => {
  const eases = [tally(2, 0), tally(4, 1), tally(3, 2), tally(2, 2)].map(easeOf);
  expect(eases).toEqual(['too-few', 'easy', 'coming', 'hard']);
  expect([tally(9, 0), tally(10, 0)].map(overallEase)).toEqual(['too-few', 'easy']);
});

test('a trend needs enough sums on either side, and more change than chance would make', () => {
  const trend = (...days: ReturnType<typeof tally>[]) =>
    trendOf(days.map((each, day) => ({ ...each, day })));
  expect(trend(tally(50, 50))).toBeUndefined();
  expect(trend(tally(5, 5), tally(50, 0))).toBeUndefined();
  expect(trend(tally(14, 6), tally(16, 4))?.kind).toBe('steady');
  expect(trend(tally(10, 10), tally(10, 10), tally(36, 4))).toEqual({
    kind: 'better',
    earlier: 0.5,
    later: 0.9,
  });
  expect(trend(tally(36, 4), tally(20, 20))?.kind).toBe('worse');
});
