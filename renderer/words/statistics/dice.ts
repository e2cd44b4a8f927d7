// The Dice tab.
import { t } from '../../../shared/language/translate.ts';
import {
  FEWEST_ROUNDS_TO_BLAME,
  type Bogey,
  type DiceVerdict,
} from '../../../shared/statistics/inference.ts';
import { percent, sentences } from '../formatting/format.ts';
import type { Verdict } from './screen.ts';

export function diceTabVerdict(bogey: Bogey | undefined, fairness: DiceVerdict): Verdict {
  const onFaces = t('fairness-verdict', { fairness });
  if (!bogey) return { plain: onFaces };
  const { roll, blame } = bogey;
  return {
    plain: sentences(t('bogey-roll', { roll }), t('bogey-blame', { blame })),
    detail: onFaces,
  };
}

export function bogeyFigures({ roll, rounds, stuck, byChance, perfect, blame }: Bogey): string {
  const share = (count: number): string => percent(count / rounds, 1);
  return sentences(
    t('bogey-share', { roll, share: share(stuck) }),
    blame === 'too-few'
      ? t('bogey-needs', { rounds: FEWEST_ROUNDS_TO_BLAME })
      : t('bogey-expected', { fair: share(byChance), perfect: share(perfect) }),
  );
}
