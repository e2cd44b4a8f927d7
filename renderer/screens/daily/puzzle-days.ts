// The puzzle's part of the calendar: its medals in each square, and its own side of the slate.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Day } from '../../../shared/calendar.ts';
import type { Days } from '../../../shared/duels/daily.ts';
import { medalOf, type BoxProgress, type Medal } from '../../../shared/daily-puzzle/progress.ts';
import { dailyPuzzle, medalsOf, puzzleStreak } from '../../../shared/daily-puzzle/standing.ts';
import { t } from '../../../shared/language/translate.ts';
import type { LocalDay } from '../../../shared/statistics/runs.ts';
import { medal, medalStyles } from '../../components/medal.ts';
import { longDayName, monthName, number, sentences } from '../../words/formatting/format.ts';
import { rich } from '../../words/formatting/rich.ts';

export const puzzleDayStyles = css`
  ${medalStyles}
  .medals {
    position: absolute;
    top: 0.45em;
    right: 0.3em;
    display: flex;
    gap: 0.12em;
    font-size: 0.8em;
  }
  /* Both would have the same corner. */
  .marks:has(.medals) .late {
    inset: auto 0.2em 0.1em auto;
    font-size: 0.85em;
  }
  .of-puzzles .medals {
    position: static;
    font-size: 1.3em;
  }
  .of-puzzles .run > .medal {
    font-size: clamp(3rem, 22cqh - 4rem, 6rem);
  }
  .of-puzzles dl {
    grid-template-columns: repeat(2, 1fr);
  }
`;

export interface DaySquare {
  readonly label: string;
  readonly marks: unknown;
}

/** Nothing, until a box of that day's puzzle is done. */
export function puzzleMarks(known: readonly BoxProgress[], day: Day): DaySquare | undefined {
  const medals = medalsOf(known, dailyPuzzle(day));
  if (!medals.some(Boolean)) return undefined;
  const count = (kind: Medal): number => medals.filter((each) => each === kind).length;
  return {
    label: t('puzzle-day-medals', { gold: count('gold'), silver: count('silver') }),
    marks: html`<span class="medals">${medals.map(medal)}</span>`,
  };
}

/** A square when the calendar shows only the puzzle. */
export function puzzleSquare(known: readonly BoxProgress[], day: Day, today: Day): DaySquare {
  const done = puzzleMarks(known, day);
  const date = { day: longDayName(day) };
  if (done) return { ...done, label: sentences(t('puzzle-day-played', date), done.label) };
  if (day > today) return { label: t('puzzle-day-coming', date), marks: nothing };
  return {
    label: t('puzzle-day-unplayed', date),
    marks: html`<span class="mark">${t('puzzle-calendar-play')}</span>`,
  };
}

export function puzzleStanding(
  known: readonly BoxProgress[],
  { first, last }: Days,
  today: LocalDay,
): TemplateResult {
  const won = known
    .filter(
      ({ puzzle }) => puzzle.kind === 'daily' && puzzle.number >= first && puzzle.number <= last,
    )
    .map(medalOf);
  const count = (kind: Medal): TemplateResult =>
    html`<div>
      <dt>${t(`puzzle-medal-${kind}`)}</dt>
      <dd>${won.filter((each) => each === kind).length}</dd>
    </div>`;
  const streak = puzzleStreak(known, today);
  const figure = html`<strong>${number(streak)}</strong>`;
  return html`<section class="standing" aria-label=${t('puzzle-calendar-standing')}>
    <div class="run">
      ${medal('gold')}
      <p>${rich('puzzle-calendar-streak', { days: streak, figure })}</p>
    </div>
    <div>
      <h2>${monthName(first)}</h2>
      <dl>${count('gold')}${count('silver')}</dl>
    </div>
    <p class="soft small">${t('puzzle-calendar-about')}</p>
  </section>`;
}
