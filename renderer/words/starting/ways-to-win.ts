// The formats, explained for More ways to play and How to play.
import type { Format } from '../../../shared/formats/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { highestScore, type Rules } from '../../../shared/rules/rules.ts';

export function formatSentence(format: Format, rules: Rules): string {
  switch (format.kind) {
    case 'totals':
      return t('format-explained-totals', { rounds: format.rounds });
    case 'rounds':
      return t('format-explained-rounds', { wins: format.wins });
    case 'knockout':
      return t('format-explained-knockout', { limit: highestScore(rules) });
  }
}
