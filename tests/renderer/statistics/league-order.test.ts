import { expect, test } from 'vitest';
import { inLeagueOrder, leagueVerdict } from '../../../renderer/words/statistics/league.ts';

const row = (name: string, wins: number, points: number, rounds = 5) => ({
  name,
  wins,
  points,
  rounds,
  games: 2,
  boxesShut: 0,
});

test('the league goes by wins, then by average, and then by the alphabet', () => {
  const league = [
    row('Abe', 1, 0, 0),
    row('Zoë', 1, 50),
    row('Émile', 1, 50),
    row('dan', 1, 50),
    row('Yan', 1, 49),
    row('Åsa', 1, 0, 0),
    row('Xavier', 2, 90),
  ];
  expect(
    inLeagueOrder(league)
      .map(({ name }) => name)
      .join(' '),
  ).toBe('Xavier Yan dan Émile Zoë Abe Åsa');
});

test.each([
  [[], 'Nobody has won a game yet.'],
  [['Zoë'], 'Zoë has won the most games.'],
  [['Zoë', 'Émile'], 'Émile and Zoë share the most wins.'],
])('the leaders %j are announced as “%s”', (leaders, plain) => {
  expect(leagueVerdict(leaders)).toEqual({ plain });
});
