// The formats, explained for More ways to play and How to play.
import type { Format } from '../../shared/formats/index.ts';
import { highestScore, type Rules } from '../../shared/rules/rules.ts';
import { number, plural } from './format.ts';

export const FORMAT_KINDS: Readonly<Record<Format['kind'], string>> = {
  totals: 'Totals',
  rounds: 'Rounds',
  knockout: 'Knockout',
};

export function formatSentence(format: Format, rules: Rules): string {
  switch (format.kind) {
    case 'totals':
      return plural(
        format.rounds,
        'One hand each, and the lowest score wins.',
        '# rounds each, and the lowest total wins.',
      );
    case 'rounds':
      return plural(
        format.wins,
        'The lowest score wins. After a tie, all play again.',
        'The lowest score takes a round. First to # wins.',
      );
    case 'knockout':
      return `End a round on a total of ${number(highestScore(rules))} or more, and you are out. The last one in wins.`;
  }
}
