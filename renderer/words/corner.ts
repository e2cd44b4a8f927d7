// Your corner, and the line under each thing in it.
import type { TitleId } from '../../shared/form/titles.ts';
import { number } from './format.ts';
import { TITLE_NAMES } from './titles.ts';

export const CORNER = {
  title: 'Your corner',
  names: { form: 'Form', tales: 'Marge’s tales', practice: 'Practice' },
} as const;

export const KEEPSAKES = {
  formUnasked: 'See how you are getting on',
  mats: (earned: number, all: number): string => `${number(earned)} of ${number(all)} earned`,
  form: (title: TitleId, isProvisional: boolean): string =>
    isProvisional ? `${TITLE_NAMES[title]}, so far` : TITLE_NAMES[title],
  tales: (heard: number): string => `${number(heard)} heard`,
  ownPuzzles: 'Another go at your own tricky moves',
  solverPuzzles: 'Tricky moves to try',
} as const;
