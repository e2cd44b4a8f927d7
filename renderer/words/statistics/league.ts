// The friends' league, and how they stand head to head.
import { OPPONENTS } from '../../../shared/opponents/list.ts';
import type { HeadToHead } from '../../../shared/statistics/figures.ts';
import { namesakeIn, opponentPlayer, type Player } from '../../../shared/statistics/players.ts';
import { allOf } from '../format.ts';
import { friendName, taggedName } from '../names.ts';
import type { Verdict } from './screen.ts';

export function playerName(player: Player): string {
  const namesake = namesakeIn(player);
  if (namesake !== undefined) return taggedName(namesake);
  return OPPONENTS.find((each) => opponentPlayer(each) === player)?.name ?? friendName(player);
}

export function leagueVerdict(leaders: readonly Player[]): Verdict {
  if (leaders.length === 0) return { plain: 'Nobody has won a game yet.' };
  const names = allOf(leaders.map(playerName));
  return {
    plain:
      leaders.length === 1 ? `${names} has won the most games.` : `${names} share the most wins.`,
  };
}

export const LEAGUE = {
  heading: 'League table',
  player: 'Player',
  wins: 'Wins',
  games: 'Games',
  rounds: 'Rounds',
  average: 'Average score',
  boxesShut: 'Boxes shut',
  order: { withAverages: 'By wins, then by average.', without: 'By wins.' },
  note: 'Games are finished games in any format, and a shared first place is a win for each.',
  cell: (figure: string, column: string, player: Player): string =>
    `${figure}: ${column}, ${playerName(player)}`,
};

export const HEAD_TO_HEAD = {
  heading: 'Head to head',
  whose: 'Whose record',
  table: (player: Player): string => `${playerName(player)} against each friend`,
  rival: 'Against',
  columns: { won: 'Ahead', lost: 'Behind', tied: 'Level' },
  standing: 'Who leads',
  leader: ({ player, rival, won, lost }: HeadToHead): string =>
    won === lost ? 'All square' : `${playerName(won > lost ? player : rival)} leads`,
  note: 'Who finished in the better place, in the games that both played.',
};
