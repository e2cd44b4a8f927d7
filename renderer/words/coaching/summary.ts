// What the Review says of how a game ended.
import { t } from '../../../shared/language/translate.ts';
import { isUsualMood, opponentSeat, type Mood } from '../../../shared/opponents/index.ts';
import { total } from '../../../shared/rules/dice.ts';
import type { Seat } from '../../../shared/rules/record.ts';
import { CLASSIC, sameRules, type Rules } from '../../../shared/rules/rules.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type { FallenRecord, Rivalry } from '../../../shared/statistics/figures.ts';
import type { Swing } from '../../../shared/strategy/highlights.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { choiceTitle, who } from '../names.ts';

export function turningPointText(seat: Seat, swing: Swing): string {
  const when = { ...who(seat), round: swing.hand.round };
  if (swing.kind === 'choice') {
    const { made, best } = swing;
    return made.kind === 'dice'
      ? t('summary-turned-on-dice', { ...when, dice: made.count })
      : t('summary-turned-on-tiles', { ...when, made: choiceTitle(made), best: choiceTitle(best) });
  }
  const bad = swing.turn.shut === NO_TILES ? 'stuck' : 'awkward';
  const luck = swing.gain > 0 ? 'lucky' : bad;
  return t(`summary-turned-${luck}`, { ...when, roll: total(swing.turn.dice) });
}

/** Each mood has a record of its own under each set of rules. */
export function rivalryText(
  { rules, mood }: { readonly rules: Rules; readonly mood: Mood },
  { won, lost }: Pick<Rivalry, 'won' | 'lost'>,
): string {
  const record = { ...who(opponentSeat(mood)), won, lost };
  if (sameRules(rules, CLASSIC))
    return t(isUsualMood(mood) ? 'summary-rivalry' : 'summary-rivalry-mood', record);
  return t(isUsualMood(mood) ? 'summary-rivalry-rules' : 'summary-rivalry-mood-and-rules', record);
}

export function personalBestText({ kind, value, previous }: FallenRecord): string {
  return kind === 'solo-total'
    ? t('summary-best-total', { previous: slateScore(previous) })
    : t('summary-best-streak', { matches: value });
}
