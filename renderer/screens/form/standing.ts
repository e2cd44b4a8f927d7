// What the Form screen says of a form.
import { RATED_CHOICES, type Form } from '../../../shared/form/form.ts';
import { titleAfter, TITLES } from '../../../shared/form/titles.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';

export interface WayUp {
  readonly heading: string;
  readonly text: string;
  /** How much of the way has been gone, from 0 to 1. */
  readonly progress: number;
}

/** A whole rating has no decimal place. */
export function ratingFigure(rating: number): Figure {
  return new Figure(rating, Number.isInteger(rating) ? 0 : 1);
}

/** What the rating rests on, and how firm the title is. */
export function groundsOf(form: Form): string[] {
  const held = TITLES.find(({ id }) => id === form.title);
  if (!held) return [];
  const { games, choices, lapsesIn } = form;
  return [
    t('form-scale'),
    t('form-basis', { games, choices }),
    form.isProvisional ? t('form-firm-in', { choices: RATED_CHOICES - choices }) : [],
    lapsesIn === null
      ? []
      : t('form-lapsing', { threshold: ratingFigure(held.threshold), choices: lapsesIn }),
  ].flat();
}

export function wayUpFrom({ title, rating, choices }: Form): WayUp {
  const held = TITLES.find(({ id }) => id === title);
  const next = titleAfter(title);
  if (!next) return { heading: t('form-top'), text: t('form-nothing-higher'), progress: 1 };
  const [wanted, progress] = [{ choices: next.choices - choices }, choices / next.choices];
  if (!held || rating === null)
    return {
      heading: t('form-way-to-first'),
      text: t('form-first-choices-wanted', wanted),
      progress,
    };
  const heading = t('form-way-up', { title: t(`title-${next.id}`) });
  if (rating >= next.threshold)
    return { heading, text: t('form-choices-wanted', wanted), progress };
  return {
    heading,
    text: t('form-rating-wanted', {
      threshold: ratingFigure(next.threshold),
      gap: new Figure(next.threshold - rating, 1),
    }),
    progress: Math.max(0, (rating - held.threshold) / (next.threshold - held.threshold)),
  };
}
