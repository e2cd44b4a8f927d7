// A child's Review, before they have asked how well they played.
import type { FinishedHand } from '../../shared/rules/hand.ts';
import type { Seat } from '../../shared/rules/record.ts';
import { about } from './names.ts';

export const PLAIN_REVIEW = {
  ask: 'How well did I play?',
  boxes: 'The boxes',
  hand: (seat: Seat, { round, score }: FinishedHand): string =>
    score === 0
      ? about(seat, `Round ${round}: you shut it!`, (name) => `Round ${round}: ${name} shut it!`)
      : about(
          seat,
          `Round ${round}: you scored ${score}.`,
          (name) => `Round ${round}: ${name} scored ${score}.`,
        ),
};
