import { isUsualMood } from '../../shared/opponents/index.ts';
import type { MargesMood } from '../../shared/opponents/marge.ts';
import type { Mode } from '../../shared/rules/record.ts';
import type { DailyStanding } from '../../shared/statistics/figures.ts';

export const HOME = {
  motto: ['Roll the dice.', 'Shut the tiles.', 'Low score wins.'],
  showcase: 'The box, with 4 and 7 shut for a roll of 11.',
  littleShowcase: 'The little box, with 2 and 5 shut for a roll of 7.',
  solo: ['Solo', 'Five rounds'],
  marge: (mood: MargesMood) =>
    ['Play Marge', isUsualMood(mood) ? 'First to three' : 'She is going easy'] as const,
  friends: ['Friends', 'At this computer'],
  daily: 'Daily box',
  puzzle: ['Puzzle', 'Three a day'],
  challenge: 'Play the challenge',
  resumeDaily: 'Resume daily box',
  moreWays: 'More ways to play',
  elsewhere: 'Elsewhere',
  statistics: 'Statistics',
  help: 'How to play',
  corner: 'Your corner',
  /** It names nothing, since a result may have yet to announce it. */
  cornerNews: 'Something new',
  record: (mood: MargesMood): string => (isUsualMood(mood) ? 'Matches won' : 'Friendlies won'),
  you: 'You',
  her: 'Marge',
  /** Chalked without separators, as the matches are: loading a formatter would delay the start. */
  played: (games: number): string => (games === 1 ? '1 game played' : `${games} games played`),
  resumeAt: (round: number, game: string): string => `Round ${round} · ${game}`,
} as const;

export const RESUME_LABELS: Readonly<Record<Mode, string>> = {
  solo: 'Resume game',
  match: 'Resume match',
  friends: 'Resume with friends',
};

/** Abandoned, or played as an ordinary box code. */
export function isSpent({ game }: DailyStanding): boolean {
  return game !== null && (!game.counts || game.status === 'abandoned');
}

export function dailyDetail(daily: DailyStanding): string {
  const { game, streak } = daily;
  const days = streak > 0 ? [`${streak}-day streak`] : [];
  if (!game)
    return streak > 0 ? ['Not played yet', ...days].join(' · ') : 'The same dice for everyone';
  if (isSpent(daily)) return 'Back tomorrow';
  return [game.status === 'open' ? 'Under way' : `You scored ${game.total}`, ...days].join(' · ');
}
