// Taking back a roll of real dice, and the question before one that could not be.
import type { Dice } from '../../../shared/rules/dice.ts';
import type { Turn } from '../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { allOf, tileList } from '../format.ts';
import type { Question } from '../question.ts';

export const REAL_DICE = {
  takeBack: 'Take back',
  takenBack: ({ dice, shut }: Turn): string =>
    shut === NO_TILES
      ? `Took back the roll of ${allOf(dice)}.`
      : `Took back the roll of ${allOf(dice)}, and stood ${tileList(shut)} up again.`,
  lastRoll: (dice: Dice, ending: 'stuck' | 'shut'): Question => ({
    heading: `Is it ${allOf(dice)}?`,
    body: {
      stuck:
        'No open tiles make that roll, so it ends the game. It cannot be taken back after that.',
      shut: 'That roll shuts the box, and ends the game. It cannot be taken back after that.',
    }[ending],
    answers: { yes: 'End the game', no: 'Enter it again' },
    isDrastic: true,
  }),
};
