// The calendar of daily boxes.
import type { Day } from '../../shared/calendar.ts';
import type { Outcome } from '../../shared/formats/format.ts';
import { t } from '../../shared/language/translate.ts';
import { spoken } from './box.ts';
import { longDayName, sentences } from './formatting/format.ts';

/** `today` is today's box, still to be played. A `spent` day was abandoned, or tried by its code. */
export type DayState =
  | { readonly kind: 'today' | 'missed' | 'coming' | 'open' | 'spent' }
  | {
      readonly kind: Outcome;
      readonly total: number;
      readonly par: number;
      readonly isLate: boolean;
    };

function stateText(state: DayState): string {
  if (!('total' in state)) return t(`daily-state-${state.kind}`);
  const { kind, total, par, isLate } = state;
  return sentences(t(`daily-state-${kind}`, { total, par }), isLate && t('daily-played-late'));
}

export function dayLabel(day: Day, state: DayState | undefined): string {
  return state ? sentences(spoken(longDayName(day)), stateText(state)) : longDayName(day);
}
