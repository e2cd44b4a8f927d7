// Your corner, and the line under each thing in it.
import type { TitleId } from '../../shared/form/titles.ts';
import { number } from './format.ts';
import { TITLE_NAMES } from './titles.ts';

export const CORNER = {
  title: 'Your corner',
  names: {
    form: 'Form',
    tales: 'Marge’s tales',
    practice: 'Practice',
    course: 'The short course',
  },
} as const;

export const KEEPSAKES = {
  formUnasked: 'See how you are getting on',
  mats: (earned: number, all: number): string => `${number(earned)} of ${number(all)} earned`,
  form: (title: TitleId, isProvisional: boolean): string =>
    isProvisional ? `${TITLE_NAMES[title]}, so far` : TITLE_NAMES[title],
  tales: (heard: number): string => `${number(heard)} heard`,
  ownExercises: 'Another go at your own tricky moves',
  madeUpExercises: 'Five tricky moves to try',
  course: (learnt: number, ideas: number): string =>
    learnt === 0 ? 'Five ideas for near-perfect play' : `${learnt} of ${ideas} ideas learnt`,
} as const;
