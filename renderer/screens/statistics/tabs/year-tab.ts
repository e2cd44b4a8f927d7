import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { parRecordOf } from '../../../../shared/duels/daily.ts';
import { Figure } from '../../../../shared/language/customs.ts';
import { t } from '../../../../shared/language/translate.ts';
import { range, sumOf } from '../../../../shared/lists.ts';
import { CLASSIC, sameRules } from '../../../../shared/rules/rules.ts';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import { bogeyOf, combineDays } from '../../../../shared/statistics/inference.ts';
import { firstOfMonth, monthStart } from '../../../../shared/statistics/months.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { number } from '../../../words/formatting/format.ts';
import { rulesName } from '../../../words/names.ts';
import { refusalText } from '../../../words/refusals.ts';
import { counted, pictureSaved, pictureSpoken } from '../../../words/statistics/year.ts';
import { matchHeadlines, mostDaysInARow, ownHeadlines } from './cards.ts';
import { verdict } from '../headline.ts';
import type { Page } from '../page.ts';
import { verdictOnYear } from './verdicts.ts';
import { paintYear, yearAsPng, type YearSheet } from './year-picture.ts';

const MOST_FIGURES = 6;

function sheetOf(
  { filter: { mode, rules } }: Page,
  year: number,
  statistics: Statistics,
): YearSheet {
  const { days, spread, bestSolo, matchRecords, dailies, games } = statistics;
  const { rounds, points } = combineDays(0, days);
  const [won = 0, lost = 0] = (['won', 'lost'] as const).map((ending) =>
    sumOf(matchRecords, ({ matches }) => matches[ending]),
  );
  const { atPar } = parRecordOf(dailies);
  const figures = [
    hasAverages(rules)
      ? { figure: number(points / rounds, 2), caption: t('year-picture-average') }
      : [],
    counted('boxes', spread.scores[0] ?? 0),
    bestSolo ? counted('best', bestSolo.total) : [],
    won + lost > 0
      ? { figure: `${number(won)}–${number(lost)}`, caption: t('year-picture-matches') }
      : [],
    atPar > 0 ? counted('dailies', atPar) : [],
    counted('run', mostDaysInARow(statistics)),
    counted('games', games.finished),
  ];
  const months = Map.groupBy(days, ({ day }) => monthStart(day));
  const stood = Math.max(...spread.standing);
  const filters = [
    mode === 'own' ? [] : t(`statistics-mode-${mode}`),
    sameRules(rules, CLASSIC) ? [] : rulesName(rules),
  ];
  return {
    title: t('year-picture-title', { year: new Figure(year, 'bare') }),
    subtitle: [t('year-picture-subtitle', { rounds, days: days.length }), ...filters.flat()].join(
      ' · ',
    ),
    figures: figures.flat().slice(0, MOST_FIGURES),
    months: range(0, 11).map((month) =>
      sumOf(months.get(firstOfMonth(year, month)) ?? [], (day) => day.rounds),
    ),
    roll: bogeyOf(statistics)?.roll,
    tile: stood > 0 ? spread.standing.indexOf(stood) + 1 : undefined,
  };
}

async function save(
  { services: { bridge, questions } }: Page,
  year: number,
  sheet: YearSheet,
): Promise<void> {
  const saved = await bridge.saveYearPicture({ year, png: await yearAsPng(sheet) });
  if (saved.ok) return questions.tell(() => pictureSaved(saved.value.path));
  const { refusal } = saved;
  if (refusal !== 'cancelled')
    await questions.tell(() => ({
      heading: t('year-unsaved-heading'),
      body: refusalText(refusal),
    }));
}

export function yearTab(page: Page, year: number, statistics: Statistics): TemplateResult {
  const sheet = sheetOf(page, year, statistics);
  const paint = (canvas?: Element): void => {
    if (canvas instanceof HTMLCanvasElement) void paintYear(canvas, sheet);
  };
  const inYear: Page = {
    ...page,
    drill: (drill) => page.drill({ period: page.view.period, ...drill }),
  };
  return html`<div class="row spaced">
      ${verdict(verdictOnYear(page.view, year, statistics))}
      <button class="primary floats" @click=${() => save(page, year, sheet)}>
        ${t('year-save')}
      </button>
    </div>
    <canvas
      role="img"
      aria-label=${pictureSpoken(sheet.title, sheet.subtitle, sheet.figures)}
      ${ref(paint)}
    ></canvas>
    <h2>${t('year-behind')}</h2>
    ${ownHeadlines(inYear, statistics)}${matchHeadlines(inYear, statistics)}`;
}
