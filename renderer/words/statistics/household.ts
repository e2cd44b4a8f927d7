// The household's page of Statistics.
import type { Player } from '../../../shared/statistics/players.ts';
import { playerName } from './league.ts';

export const HOUSEHOLD_PAGE = {
  table: (player: Player): string => `${playerName(player)} against each of the household`,
  occasions: { friends: 'At Friends games', dailies: 'At the daily box' },
  note: 'The better place in the games that both played, and the lower total on the days whose box both finished.',
  onlyDailies: 'You have met only at the daily box.',
  friendsHidden: 'No Friends game fits these filters.',
  nothingYet: {
    heading: 'Nothing between you yet',
    body: 'Play Friends together, or each play the same daily box, and your records appear here.',
  },
  hidden: {
    heading: 'Nothing between you under these filters',
    body: 'Friends games follow the period and the rules. Daily boxes follow the period.',
  },
};
