import { barY, dot, pointerX, ruleY, tip } from '@observablehq/plot';
import { html, nothing, type TemplateResult } from 'lit';
import { sumOf } from '../../../../shared/lists.ts';
import { sealOf } from '../../../../shared/rules/box-code.ts';
import type { Statistics } from '../../../../shared/statistics/figures.ts';
import { bogeyOf, diceVerdict, fairRange } from '../../../../shared/statistics/inference.ts';
import { howToCheck } from '../../../components/dice-proof.ts';
import { number } from '../../../words/format.ts';
import { BOGEY, CHECKING, diceTabVerdict, FACES_CHART } from '../../../words/statistics/dice.ts';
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
  const fair = FACES_CHART.range(low, high);
  return {
    label: FACES_CHART.labels[roller],
    legend: [
      [swatch, FACES_CHART.times],
      ['range', FACES_CHART.fairDice],
    ],
    columns: [FACES_CHART.face, FACES_CHART.times, FACES_CHART.fairRange],
    rows: () =>
      data.map(({ face, count, drill }) => ({ cells: [String(face), number(count), fair], drill })),
    plot: (em) => ({
      marginLeft: (1.4 + 0.5 * number(high).length) * em,
      x: { type: 'band', label: FACES_CHART.face, tickSize: 0, padding: 0.3 },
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
              FACES_CHART.tip(face, count, low, high),
          }),
        ),
      ],
    }),
  };
}

function facesPanel(page: Page, roller: Roller, faces: readonly number[]): TemplateResult {
  const rolled = sumOf(faces, (count) => count);
  return html`<section class="panel">
    <h2>${FACES_CHART.headings[roller]}</h2>
    <p>${FACES_CHART.rolled(rolled)} ${FACES_CHART.verdicts[diceVerdict(faces)]}</p>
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
      <h2>${BOGEY.heading}</h2>
      <p>${BOGEY.figures(bogey)}</p>
      ${drawing(page, barsChart(statistics, 'stuck', BOGEY))}
    </section>`;
  const tallies = html`<div class="pair">
      ${facesPanel(page, 'owner', faces.owner)}
      ${page.filter.mode === 'solo' ? nothing : facesPanel(page, 'opponent', faces.opponent)}
    </div>
    <p class="soft small">${FACES_CHART.note}</p>`;
  return html`${verdict(diceTabVerdict(bogey, fairness))} ${bogeyPanel} ${tallies}`;
}

export function checkingPanel(): TemplateResult {
  return html`<section class="panel">
    <h2>${CHECKING.heading}</h2>
    <p>${CHECKING.why}</p>
    <p>${CHECKING.example(EXAMPLE_CODE, sealOf(EXAMPLE_CODE))}</p>
    ${howToCheck(EXAMPLE_CODE)}
  </section>`;
}
