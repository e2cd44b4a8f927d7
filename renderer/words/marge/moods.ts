// Changing how well Marge plays, where a match ends.
import type { MargesMood } from '../../../shared/opponents/marge.ts';
import type { Expression } from './expression.ts';

export const OFFERS = {
  sleepy: {
    remark: 'Those dice owe you one. Shall I have a sherry and go easy?',
    accept: 'Let Marge go easy',
  },
  sharp: {
    remark: 'You’re too good to be humoured, dear. Shall I stop going easy?',
    accept: 'Let Marge play her best',
  },
};

/** The only offer that she makes to a child. */
export const SIMPLE_OFFER = 'Those dice have been mean to you. Shall I go easy?';

export const REMATCH = {
  change: 'Change mood',
  heading: 'How well Marge plays',
  explanation: 'Your choice starts the next match, and stays until you change it.',
  asNow: 'As she is now',
};

export const MOOD_CHOICES: Readonly<Record<MargesMood, { skill: string; face: Expression }>> = {
  sharp: { skill: 'She never makes a mistake.', face: 'wry' },
  chatty: { skill: 'She slips now and then.', face: 'laughing' },
  sleepy: { skill: 'She is the easiest to beat.', face: 'calm' },
};
