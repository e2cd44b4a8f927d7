// The Dice tab.
import { html, type TemplateResult } from 'lit';
import {
  FEWEST_FACES,
  FEWEST_ROUNDS_TO_BLAME,
  type Bogey,
  type DiceVerdict,
} from '../../../shared/statistics/inference.ts';
import { number, percent, plural } from '../format.ts';
import type { Verdict } from './screen.ts';

const BLAME: Readonly<Record<Bogey['blame'], string>> = {
  'too-few': 'It is too early to say why.',
  game: 'That is just the game: neither the dice nor you.',
  dice: 'That is the dice, and not you.',
  choices: 'That is partly you, and not the dice.',
  both: 'That is partly the dice, and partly you.',
};

const FAIRNESS: Readonly<Record<DiceVerdict, string>> = {
  'too-few': 'Too few dice have been rolled to judge whether they are fair.',
  fair: 'The faces have come up as fair dice would have them.',
  unusual: 'The faces have come up unevenly, as fair dice now and then do.',
};

export function diceTabVerdict(bogey: Bogey | undefined, fairness: DiceVerdict): Verdict {
  if (!bogey) return { plain: FAIRNESS[fairness] };
  return {
    plain: `A roll of ${bogey.roll} ends your rounds most often. ${BLAME[bogey.blame]}`,
    detail: FAIRNESS[fairness],
  };
}

export const BOGEY = {
  heading: 'The roll that ends your rounds',
  label: 'Share of rounds ended by each roll',
  axis: 'Roll',
  bar: (roll: number): string => `Stuck on ${roll}`,
  figures({ roll, rounds, stuck, byChance, perfect, blame }: Bogey): string {
    const share = (count: number): string => percent(count / rounds, 1);
    const own = `You were stuck on ${roll} in ${share(stuck)} of your rounds.`;
    return blame === 'too-few'
      ? `${own} It takes ${FEWEST_ROUNDS_TO_BLAME} rounds to tell the dice from your choices.`
      : `${own} With the tiles that you left, fair dice would make it ${share(byChance)}; with perfect play, ${share(perfect)}.`;
  },
};

export const FACES_CHART = {
  headings: { owner: 'Your dice', opponent: 'Marge’s dice' },
  labels: {
    owner: 'Your faces against the range of fair dice',
    opponent: 'Marge’s faces against the range of fair dice',
  },
  rolled: (faces: number): string => plural(faces, '# face rolled.', '# faces rolled.'),
  verdicts: {
    'too-few': `That is too few to judge: it takes at least ${FEWEST_FACES}.`,
    fair: 'They are spread as fair dice would be.',
    unusual:
      'Fair dice spread this unevenly less than one time in a hundred. It does happen; see whether it lasts.',
  } satisfies Record<DiceVerdict, string>,
  face: 'Face',
  times: 'Times rolled',
  fairRange: 'Fair range',
  fairDice: 'Fair dice, 99 times in 100',
  range: (low: number, high: number): string => `${number(low)} to ${number(high)}`,
  tip: (face: number, count: number, low: number, high: number): string =>
    `Face ${face}: ${number(count)}\nFair range: ${number(low)} to ${number(high)}`,
  note: 'Only the app’s own random dice count here: not given codes, the daily box or real dice.',
};

export const CHECKING = {
  heading: 'Check a game yourself',
  why: 'Every roll of a game follows from its box code, and the code’s seal is on the table before the first move. That proves that no roll depended on a move; the tallies above speak to the rest. Open a finished game under History to copy its code.',
  example: (code: string, seal: string): TemplateResult =>
    html`Take the code <code>${code}</code>, whose seal is <code>${seal}</code>.`,
};
