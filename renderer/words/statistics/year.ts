// The year's page, and its picture.
import { html } from 'lit';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Trend } from '../../../shared/statistics/inference.ts';
import { number, sentences } from '../formatting/format.ts';
import type { News } from '../question.ts';
import { rich } from '../formatting/rich.ts';
import type { Verdict } from './screen.ts';

/** `trend` sets the year against the one before. */
export function yearVerdict(year: number, { kind }: Trend, boxes: number): Verdict {
  const facts = { year: new Figure(year, 'bare'), boxes };
  return { plain: t(kind === 'too-few' ? 'year-boxes' : `year-${kind}`, facts) };
}

export function pictureSaved(path: string): News {
  return {
    heading: t('year-saved-heading'),
    body: html`<p>${rich('year-saved-body', { path: html`<code>${path}</code>` })}</p>`,
  };
}

export interface Chalked {
  readonly figure: string;
  readonly caption: string;
}

export function counted(
  what: 'boxes' | 'best' | 'dailies' | 'run' | 'games',
  count: number,
): Chalked {
  return { figure: number(count), caption: t(`year-picture-${what}`, { count }) };
}

export function pictureSpoken(
  title: string,
  subtitle: string,
  figures: readonly Chalked[],
): string {
  return sentences(
    t('year-picture-spoken', { title, subtitle }),
    ...figures.map((each) => t('year-picture-spoken-figure', each)),
  );
}
