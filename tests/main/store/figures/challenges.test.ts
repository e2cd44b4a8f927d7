import { expect, test } from 'vitest';
import { saveChallenge } from '../../../../main/store/records/challenges.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { dayOf } from '../../../../shared/calendar.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { recordOf } from '../../../../shared/rules/game.ts';
import type { GameFilter } from '../../../../shared/statistics/history.ts';
import { NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import { ALL_TIME, firstActions, storeOf } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

const gameOn = (dice = SOLO.dice) =>
  recordOf(perfectGame({ ...SOLO, id: crypto.randomUUID(), dice }));

test('History lists the challenges on each game, and filters by who won', () => {
  // Solo scores 55. The daily box ties with Marge on 38.
  const games = {
    plain: gameOn(),
    won: gameOn(),
    lost: gameOn(),
    begun: firstActions(gameOn(), 2),
    daily: gameOn({ kind: 'daily', code: dailyCode(dayOf(NOON)) }),
  };
  const { database } = storeOf(Object.values(games));
  const list = (only: GameFilter) =>
    history(database, FIRST_PERSON, {
      filter: ALL_TIME as never,
      sort: 'date',
      descending: true,
      start: { row: 0 },
      only,
    });
  const listed = (only: GameFilter) =>
    Object.keys(games).filter((name) =>
      list(only).rows.some(({ id }) => id === games[name].header.id),
    );
  saveChallenge(database, { gameId: crypto.randomUUID(), total: 1, scores: null });
  expect(list({}).hasChallenges).toBe(false);

  for (const [name, totals] of Object.entries({
    won: [56],
    lost: [20],
    begun: [90],
    daily: [10, 60],
  })) {
    for (const total of totals)
      saveChallenge(database, { gameId: games[name].header.id, total, scores: null });
  }
  expect(list({ category: 'daily' })).toMatchObject({
    hasChallenges: true,
    rows: [{ challenges: [{ total: 60 }, { total: 10 }] }],
  });
  const trait = 'challenge';
  const results = ['won', 'lost', 'tied', 'close'] as const;
  expect(listed({ trait })).toEqual(['won', 'lost', 'begun', 'daily']);
  expect(results.map((result) => listed({ trait, result }))).toEqual([
    ['won', 'daily'],
    ['lost', 'daily'],
    [],
    ['won'],
  ]);
  expect(results.map((result) => listed({ result }))).toEqual([
    ['won'],
    ['lost'],
    ['daily'],
    ['won', 'daily'],
  ]);
});
