import { describe, expect, test } from 'vitest';
import { fallenRecord, tallies } from '../../../../main/store/figures/bests.ts';
import { rivalry } from '../../../../main/store/figures/standings/matches.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { pastMistakes, saveAnswer } from '../../../../main/store/records/practice.ts';
import { range, sumOf } from '../../../../shared/lists.ts';
import { MARGES_MOODS } from '../../../../shared/opponents/marge.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { CLASSIC, EVERY_RULE_SET, fullBox } from '../../../../shared/rules/rules.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { everyScore } from '../../../../shared/statistics/scores.ts';
import { SCORE } from '../../../../shared/rules/goal.ts';
import { positionKey } from '../../../../shared/strategy/position-keys.ts';
import { solverFor } from '../../../../shared/strategy/solver.ts';
import { perfectGame, SOLO } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { storeMadeOnce } from '../made-once.ts';
import { ALL_TIME, firstActions, saveAll, storeOf } from '../scratch.ts';
import { DAYS, FILTERS, FIRST_DAY, randomHistory } from './histories.ts';
import { near } from './near.ts';
import { factsOf, plainFallenRecord, plainRivalry, plainStatistics } from './plain-count.ts';
import { plainOverview, plainPastMistakes } from './plain-home.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const HISTORIES = [0, 15, 150, 200, 250].map((size) => {
  const games = size === 0 ? [] : randomHistory(`history ${size}`, size);
  return { size, games, facts: games.map(factsOf) };
});

test('the histories hold every awkward case', () => {
  const all = HISTORIES.flatMap(({ facts }) => facts);
  const cases = {
    'a tied round': ({ hands }) => hands.some(({ outcome }) => outcome === 'tied'),
    'a shared first place': ({ winners }) => winners.length > 1,
    'a game over midnight': ({ hands, day }) => hands.some((hand) => hand.day < day),
    'a clock set back': ({ game, end }) => end.at < game.actions[0].at,
    'a change of zone': ({ game, end }) => end.offset !== game.actions[0].offset,
    'a game with no finished hand': ({ hands }) => hands.length === 0,
    'an abandoned match': ({ mode, status }) => mode === 'match' && status === 'abandoned',
    'Marge beside a friend of her name': ({ mood, seats }) =>
      mood && seats.some(({ name }) => name === 'Marge'),
    'a round taken outright': ({ format, hands, seats, status }) =>
      format.outright && status === 'finished' && hands.length % seats.length > 0,
    'a Knockout place that the totals belie': ({ format, status, places, totals }) =>
      format.kind === 'knockout' &&
      status === 'finished' &&
      places.some((place, one) =>
        places.some((other, at) => place < other && totals[one] > totals[at]),
      ),
    'a roll taken back': ({ game }) => game.actions.some(({ kind }) => kind === 'take-back'),
    'a score of seven digits': ({ hands }) => hands.some(({ score }) => score > 1e6),
    'a helped game': ({ helped, dice }) => helped && dice.kind === 'random',
  };
  expect(Object.keys(cases).filter((name) => !all.some(cases[name]))).toEqual([]);
  expect(new Set(all.map(({ dice }) => dice.kind)).size).toBe(4);
});

describe.each(HISTORIES)('a history of about $size games', ({ size, games, facts }) => {
  const stored = storeMadeOnce(games);

  test('has the statistics of a plain count, under each filter', async () => {
    const { database } = await stored();
    for (const filter of FILTERS) {
      expect(statistics(database, FIRST_PERSON, filter), JSON.stringify(filter)).toEqual({
        ...near(plainStatistics(facts, filter)),
        perfect: expect.anything(),
        earlier: null,
        rivals: [],
      });
    }
  });

  test('has the right overview on each day', async () => {
    const { database } = await stored();
    for (const today of range(FIRST_DAY - 1, FIRST_DAY + DAYS + 1))
      expect(overview(database, FIRST_PERSON, today)).toEqual(plainOverview(facts, today));
  });

  test('has the right rivalry, tallies and fallen record as each game is saved', () => {
    const { database } = storeOf();
    database.transaction(() =>
      facts.forEach((game, index) => {
        saveAll(database, [game.game]);
        const soFar = facts.slice(0, index + 1);
        expect(fallenRecord(database, game.id)).toEqual(plainFallenRecord(soFar, game));
        const own = soFar.filter(({ mode }) => mode !== 'friends').flatMap(({ hands }) => hands);
        const rivals = soFar.filter(
          (other) =>
            other !== game &&
            other.mode === 'solo' &&
            other.setsBests &&
            other.rules === game.rules,
        );
        expect(tallies(database, FIRST_PERSON, game.id)).toEqual({
          boxesShut: own.filter(({ player, score }) => player === 'owner' && score === 0).length,
          bestSolo: rivals.length > 0 ? Math.min(...rivals.map(({ totals }) => totals[0])) : null,
        });
        const match = {
          gameId: game.id,
          rules: game.rules,
          mood: game.mood ?? MARGES_MOODS[index % 3],
        };
        expect(rivalry(database, FIRST_PERSON, match)).toEqual(plainRivalry(soFar, match));
      }),
    )();
    expect(fallenRecord(database, SOLO.id.replace('0', 'f'))).toBeNull();
  });

  test('deals past mistakes, worst first, until each is put right on a later day', async () => {
    const { database } = await stored();
    const random = seededRandom(`answers ${size}`);
    const answers = [];
    for (const today of range(FIRST_DAY + DAYS - 4, FIRST_DAY + DAYS + 3).flatMap((day) => [
      day,
      day,
    ])) {
      const dealt = pastMistakes(database, FIRST_PERSON, today);
      expect(dealt).toEqual(plainPastMistakes(facts, answers, today));
      for (const { position } of dealt) {
        const answer = { exercise: positionKey(position), day: today, right: random() < 0.5 };
        saveAnswer(database, FIRST_PERSON, answer.exercise, answer.day, answer.right);
        answers.push(answer);
      }
    }
  });
});

test.each(EVERY_RULE_SET)("perfect play's spread has the solver's mean under %o", (rules) => {
  const { scores, standing, stuck } = statistics(storeOf().database, FIRST_PERSON, {
    ...ALL_TIME,
    rules,
  }).perfect;
  const mean = solverFor(rules).value(SCORE, fullBox(rules));
  expect(sumOf(scores, (chance) => chance)).toBeCloseTo(1, 9);
  // Only one die can be stuck on a 1.
  if (rules.oneDie !== 'tiles' && rules.oneDie !== 'total')
    expect(stuck[0] > 0).toBe(rules.oneDie !== 'never');
  expect(sumOf(stuck, (chance) => chance)).toBeCloseTo(1 - scores[0], 9);
  const values = everyScore(rules);
  const found = sumOf([...scores.entries()], ([place, chance]) => values[place] * chance);
  expect(found / mean).toBeCloseTo(1, 10);
  if (rules.scoring === 'digits') return;
  expect(sumOf([...standing.entries()], ([index, chance]) => (index + 1) * chance)).toBeCloseTo(
    mean,
    9,
  );
});

test('a daily streak waits for an unfinished box, and ends on one first tried by its code', () => {
  const daily = (day, kind = 'daily') =>
    perfectGame({
      ...SOLO,
      id: `${SOLO.id.slice(0, -5)}${day}`,
      dice: { kind, code: dailyCode(day) },
    });
  const past = [daily(20_001), daily(20_002)];
  const streakWith = (...games) =>
    overview(storeOf([...past, ...games]).database, FIRST_PERSON, 20_003).daily.streak;
  expect(streakWith()).toBe(2);
  expect(streakWith(firstActions(daily(20_003), 3))).toBe(2);
  expect(streakWith(daily(20_003))).toBe(3);
  expect(streakWith(daily(20_003, 'given'))).toBe(0);
});

test('a match lost after the clock was set back takes no credit for a winning streak', () => {
  const options = { mode: 'match', mood: 'sleepy', rules: CLASSIC, dice: 'random', help: 0 };
  const matches = range(1, 30).map((hour) =>
    factsOf(randomGame(`match ${hour}`, { ...options, start: Date.UTC(2025, 0, 1, hour) })),
  );
  const lost = matches.find(({ ending }) => ending === 'lost');
  const won = matches.filter(({ ending }) => ending === 'won').slice(-2);
  expect(lost.end.at).toBeLessThan(won[0].end.at);
  const { database } = storeOf([...won, lost].map(({ game }) => game));
  expect(fallenRecord(database, won[1].id)).toEqual({ kind: 'win-streak', value: 2, previous: 1 });
  expect(fallenRecord(database, lost.id)).toBeNull();
});
