import type { OpponentId } from '../../../../shared/opponents/index.ts';
import { COLIN } from './colin.ts';
import { DOREEN } from './doreen.ts';
import { GARY } from './gary.ts';
import { MARGE } from './marge.ts';
import { MEENA } from './meena.ts';
import { SKIPPER } from './skipper.ts';
import type { Voice } from './voice.ts';

export const VOICES: Readonly<Record<OpponentId, Voice>> = {
  gary: GARY,
  doreen: DOREEN,
  skipper: SKIPPER,
  colin: COLIN,
  meena: MEENA,
  marge: MARGE,
};
