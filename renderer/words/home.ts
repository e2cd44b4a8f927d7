import type { Mode } from '../../shared/rules/record.ts';
import type { DailyStanding } from '../../shared/statistics/figures.ts';

export const HOME = {
  motto: 'Roll the dice. Shut the tiles. Low score wins.',
  showcase: 'The box, with two tiles shut and the dice on its baize.',
  solo: ['Solo', 'Five rounds'],
  marge: ['Play Marge', 'First to three'],
  friends: ['Friends', 'At this computer'],
  daily: 'Daily box',
  resumeDaily: 'Resume daily box',
  calendar: 'Calendar',
  usual: 'Your usual',
  moreWays: 'More ways to play',
  useCode: 'Use a box code',
  elsewhere: 'Elsewhere',
  statistics: 'Statistics',
  practice: 'Practice',
  help: 'How to play',
  yours: 'Your corner',
  mats: 'Beer mats',
  form: 'Form',
  tales: 'Marge’s tales',
  record: 'Matches won',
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

export function dailyDetail({ game, streak }: DailyStanding): string {
  const days = streak > 0 ? [`${streak}-day streak`] : [];
  if (!game)
    return streak > 0 ? ['Not played yet', ...days].join(' · ') : 'The same dice for everyone';
  if (!game.counts || game.status === 'abandoned') return 'Back tomorrow';
  return [game.status === 'open' ? 'Under way' : `You scored ${game.total}`, ...days].join(' · ');
}
