// Do your own sums, in words for a child of five to eight.
import { t } from '../../../shared/language/translate.ts';
import type { SumAnswer } from '../../../shared/rules/answers.ts';
import type { Dice } from '../../../shared/rules/dice.ts';
import type { Scoring } from '../../../shared/rules/rules.ts';
import { listTiles, type Tiles } from '../../../shared/rules/tiles.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { listed } from '../box.ts';

export const SUMS = {
  rolled: ([first, second]: Dice): string =>
    second === undefined
      ? t('own-sums-rolled-one', { face: first })
      : t('own-sums-rolled-two', { first, second }),
  picked: (tiles: Tiles): string => t('own-sums-picked', listed(tiles)),
  whatWasWrong(wrong: SumAnswer): string {
    if (wrong.kind === 'stuck') return t('own-sums-not-stuck');
    return wrong.kind === 'score'
      ? t('own-sums-wrong-score', { score: slateScore(wrong.score) })
      : t('own-sums-wrong-tiles', listed(wrong.tiles));
  },
  scoreTask: (open: Tiles, scoring: Scoring): string =>
    t(listTiles(open).length === 1 ? 'own-score-one-tile' : `own-score-task-${scoring}`),
};
