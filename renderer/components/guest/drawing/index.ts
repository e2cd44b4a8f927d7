import type { GuestId } from '../../../../shared/opponents/guests.ts';
import { COLIN } from './colin.ts';
import { DOREEN } from './doreen.ts';
import { GARY } from './gary.ts';
import type { Likeness } from './likeness.ts';
import { MEENA } from './meena.ts';
import { SKIPPER } from './skipper.ts';

export const LIKENESSES: Readonly<Record<GuestId, Likeness>> = {
  gary: GARY,
  doreen: DOREEN,
  skipper: SKIPPER,
  colin: COLIN,
  meena: MEENA,
};
