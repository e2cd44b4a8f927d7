// How the player stands against each friend who has sent a challenge or a reply.
import type { Outcome } from '../../../shared/formats/format.ts';
import type { RivalRecord } from '../../../shared/statistics/figures.ts';
import { number } from '../format.ts';
import { friendName } from '../names.ts';

export const RIVALS = {
  heading: 'Rivals',
  rival: 'Rival',
  standing: 'Who leads',
  games: 'Games',
  columns: { won: 'Won', lost: 'Lost', tied: 'Tied' },
  leader({ name, won, lost }: RivalRecord): string {
    if (won === lost) return 'All square';
    return won > lost ? 'You lead' : `${friendName(name)} leads`;
  },
  cell(count: number, name: string, result: Outcome | undefined): string {
    const [games, rival] = [number(count), friendName(name)];
    if (!result) return `${games} played against ${rival}`;
    return {
      won: `${games} won against ${rival}`,
      lost: `${games} lost to ${rival}`,
      tied: `${games} tied with ${rival}`,
    }[result];
  },
  note: 'From challenges and replies with a name on them. Only the first go at the same dice counts.',
};
