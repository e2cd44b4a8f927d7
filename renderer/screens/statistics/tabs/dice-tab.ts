import { barY, dot, pointerX, ruleY, tip } from '@observablehq/plot';
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { sumOf } from '../../../../shared/lists.ts';
import { sealOf } from '../../../../shared/rules/box-code.ts';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import {
  bogeyOf,
  diceVerdict,
  fairRange,
  FEWEST_FACES,
} from '../../../../shared/statistics/inference.ts';
import { howToCheck } from '../../../components/dice-proof.ts';
import { number } from '../../../words/formatting/format.ts';
import { rich } from '../../../words/formatting/rich.ts';
import { bogeyFigures, diceTabVerdict } from '../../../words/statistics/dice.ts';
import { INK, type Chart } from '../charts/chart.ts';
import { drawing, verdict } from '../headline.ts';
import { games, type Page } from '../page.ts';
import { barsChart } from '../charts/score-charts.ts';

const EXAMPLE_CODE = 'marge1962';

type Roller = keyof Statistics['faces'];

const SWATCHES = { owner: 'own', opponent: 'hers' } as const;

function facesChart(roller: Roller, faces: readonly number[]): Chart {
  const swatch = SWATCHES[roller];
  const rolled = sumOf(faces, (count) => count);
  const { low, high } = fairRange(rolled);
  const rolledIn = {
    ...games({ trait: 'random-dice' }),
    ...(roller === 'opponent' && { mode: 'match' as const }),
  };
  const data = faces.map((count, index) => ({
    face: index + 1,
    count,
    drill: count > 0 ? rolledIn : undefined,
  }));
  const fair = t('fairness-range', { low, high });
  return {
    label: t(`fairness-${roller}-label`),
    legend: [
      [swatch, t('fairness-times')],
      ['range', t('fairness-range-legend')],
    ],
    columns: [t('fairness-face'), t('fairness-times'), t('fairness-range-column')],
    rows: () =>
      data.map(({ face, count, drill }) => ({ cells: [String(face), number(count), fair], drill })),
    plot: (em) => ({
      marginLeft: (1.4 + 0.5 * number(high).length) * em,
      x: { type: 'band', label: t('fairness-face'), tickSize: 0, padding: 0.3 },
      y: {
        label: null,
        ticks: 4,
        tickSize: 0,
        inset: em / 2,
        tickFormat: (tick: number) => (Number.isInteger(tick) ? number(tick) : ''),
      },
      marks: [
        barY(data, { x: 'face', y1: low, y2: high, fill: INK.range, r: em / 4 }),
        ruleY([rolled / 6], { strokeDasharray: '3 4' }),
        dot(data, {
          x: 'face',
          y: 'count',
          fill: INK[swatch],
          stroke: 'var(--paper)',
          r: em / 2.4,
        }),
        tip(
          data,
          pointerX({
            x: 'face',
            y: 'count',
            title: ({ face, count }: (typeof data)[number]) =>
              t('fairness-tip', { face, count, low, high }),
          }),
        ),
      ],
    }),
  };
}

function facesPanel(page: Page, roller: Roller, faces: readonly number[]): TemplateResult {
  const rolled = sumOf(faces, (count) => count);
  const spread = t('fairness-spread', { fairness: diceVerdict(faces), fewest: FEWEST_FACES });
  return html`<section class="panel">
    <h2>${t(`fairness-${roller}-heading`)}</h2>
    <p>${t('fairness-rolled', { faces: rolled })} ${spread}</p>
    ${rolled > 0 ? drawing(page, facesChart(roller, faces)) : nothing}
  </section>`;
}

export function diceTab(page: Page, statistics: Statistics): TemplateResult {
  const { faces } = statistics;
  const bogey = bogeyOf(statistics);
  const verdicts = [diceVerdict(faces.owner), diceVerdict(faces.opponent)];
  const fairness =
    (['unusual', 'fair'] as const).find((each) => verdicts.includes(each)) ?? 'too-few';
  const bogeyPanel =
    bogey &&
    html`<section class="panel">
      <h2>${t('chart-stuck-heading')}</h2>
      <p>${bogeyFigures(bogey)}</p>
      ${drawing(page, barsChart(statistics, 'stuck'))}
    </section>`;
  const tallies = html`<div class="pair">
      ${facesPanel(page, 'owner', faces.owner)}
      ${page.filter.mode === 'solo' ? nothing : facesPanel(page, 'opponent', faces.opponent)}
    </div>
    <p class="soft small">${t('fairness-note')}</p>`;
  return html`${verdict(diceTabVerdict(bogey, fairness))} ${bogeyPanel} ${tallies}`;
}

export function checkingPanel(): TemplateResult {
  const code = html`<code>${EXAMPLE_CODE}</code>`;
  const seal = html`<code>${sealOf(EXAMPLE_CODE)}</code>`;
  return html`<section class="panel">
    <h2>${t('fairness-check-heading')}</h2>
    <p>${t('fairness-check-why')}</p>
    <p>${rich('fairness-check-example', { code, seal })}</p>
    ${howToCheck(EXAMPLE_CODE)}
  </section>`;
}
