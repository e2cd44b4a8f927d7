// The news that a shut box or a result brings.
import { duelOutcome, type Scorecard } from '../../../shared/duels/duel.ts';
import { t } from '../../../shared/language/translate.ts';
import type { FallenRecord } from '../../../shared/statistics/figures.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { ordinal } from '../formatting/format.ts';
import { friendName } from '../names.ts';

export function shutBoxNews(count: number): string {
  return t('table-nth-shut-box', { count, nth: ordinal(count) });
}

export function recordNews({ kind, value, previous }: FallenRecord): string {
  return kind === 'solo-total'
    ? t('result-best-total', { previous: slateScore(previous) })
    : t('result-best-streak', { matches: value });
}

export function challengeNews(total: number, { total: theirs, name }: Scorecard): string {
  const [outcome, target] = [duelOutcome(total, theirs), slateScore(theirs)];
  return name
    ? t(`result-rival-${outcome}`, { name: friendName(name), target })
    : t(`result-challenge-${outcome}`, { target });
}
