import type { MatId } from '../../../../shared/mats/mats.ts';
import type { Drawing } from '../printing.ts';
import { AGAINST_MARGE } from './against-marge.ts';
import { FIRST_EVENINGS } from './first-evenings.ts';
import { GOOD_HEAD } from './good-head.ts';
import { LONG_GAME } from './long-game.ts';
import { PUZZLERS } from './puzzlers.ts';
import { REGULARS } from './regulars.ts';

export const DRAWINGS: Readonly<Record<MatId, Drawing>> = {
  ...FIRST_EVENINGS,
  ...AGAINST_MARGE,
  ...GOOD_HEAD,
  ...LONG_GAME,
  ...REGULARS,
  ...PUZZLERS,
};
