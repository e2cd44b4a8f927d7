// The Cup's own screen.
import type { TiePassed } from '../../../shared/cup/progress.ts';
import { plural } from '../format.ts';

export const CUP = {
  draw: 'The draw',
  welcome: 'Marge has asked back five old opponents, each as she remembers them best.',
  terms: 'A tie is five rounds on the same dice, and level is enough to send you through.',
  harderTerms:
    'In the harder Cup they have all been practising, and you have no hints, odds or tutor.',
  houseRule: 'House rule:',
  resume: 'Resume the tie',
  restart: 'Start it again',
  totals: ({ total, theirs }: TiePassed): string => `${total}–${theirs}`,
  passed: ({ total, theirs }: TiePassed): string => `Through, ${total} to ${theirs}`,
  next: 'Next',
  underWay: 'Under way',
  won: 'You have won the Estuary Cup',
  wonHarder: 'You have won the harder Cup',
  presentation:
    'It goes on the shelf, and your name goes on the board. In gold, dear. I did it myself.',
  harderPresentation: 'And not a word of help from anybody. I’ve put a star by your name.',
  playHarder: 'Play the harder Cup',
  board: 'Winners',
  you: 'You',
  sign: 'Add your name',
  harderCups: (cups: number): string =>
    plural(cups, 'Won the harder Cup once', 'Won the harder Cup # times'),
};
