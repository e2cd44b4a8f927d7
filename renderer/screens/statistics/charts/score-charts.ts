// The owner's rounds beside perfect play's.
import { barY, gridY, line, pointerX, rectY, ruleY, tickY, tip } from '@observablehq/plot';
import { t } from '../../../../shared/language/translate.ts';
import { sumOf } from '../../../../shared/lists.ts';
import type { Spread, Statistics } from '../../../../shared/statistics/figures.ts';
import { number, percent } from '../../../words/formatting/format.ts';
import { INK, type Chart } from './chart.ts';
import { rounds, type Drill } from '../page.ts';

interface Share {
  readonly value: number;
  readonly count: number;
  readonly own: number;
  readonly perfect: number;
  readonly drill: Drill | undefined;
}

const SHARE_AXIS = {
  label: null,
  ticks: 4,
  tickSize: 0,
  tickFormat: (share: number) => percent(share),
};

function shares({ spread, perfect }: Statistics, of: keyof Spread): Share[] {
  const played = sumOf(spread.scores, (count) => count);
  const first = of === 'scores' ? 0 : 1;
  return spread[of].map((count, index) => ({
    value: index + first,
    count,
    own: count / played,
    perfect: perfect[of][index] ?? 0,
    drill:
      count > 0
        ? rounds({ ending: { kind: of === 'scores' ? 'score' : of, value: index + first } })
        : undefined,
  }));
}

function described(of: keyof Spread, data: readonly Share[]): Omit<Chart, 'plot'> {
  return {
    label: t(`chart-${of}-label`),
    legend: [
      ['own', t('chart-you')],
      ['perfect', t('chart-perfect')],
    ],
    columns: [t(`chart-${of}-axis`), t('chart-rounds'), t('chart-you'), t('chart-perfect')],
    rows: () =>
      data.map(({ value, count, own, perfect, drill }) => ({
        cells: [String(value), number(count), percent(own, 1), percent(perfect, 1)],
        drill,
      })),
  };
}

function hover(of: keyof Spread, data: readonly Share[]): ReturnType<typeof tip> {
  const title = ({ value, count, own, perfect }: Share): string =>
    [
      t(`chart-${of}-bar`, { value }),
      t('chart-share-tip', { own: percent(own, 1), rounds: count, perfect: percent(perfect, 1) }),
    ].join('\n');
  return tip(
    data,
    pointerX({ x: 'value', y: (share: Share) => Math.max(share.own, share.perfect), title }),
  );
}

export function scoresChart(statistics: Statistics): Chart {
  const data = shares(statistics, 'scores');
  return {
    ...described('scores', data),
    plot: () => ({
      x: { label: t('chart-scores-axis'), labelAnchor: 'center', labelArrow: 'none' },
      y: SHARE_AXIS,
      marks: [
        gridY({ ticks: 4 }),
        rectY(data, {
          x1: ({ value }: Share) => value - 0.42,
          x2: ({ value }: Share) => value + 0.42,
          y: 'own',
          fill: INK.own,
        }),
        line(data, {
          x: 'value',
          y: 'perfect',
          stroke: INK.perfect,
          strokeWidth: 1.5,
          curve: 'step',
        }),
        ruleY([0]),
        hover('scores', data),
      ],
    }),
  };
}

export function barsChart(statistics: Statistics, of: 'standing' | 'stuck'): Chart {
  const data = shares(statistics, of);
  return {
    ...described(of, data),
    plot: () => ({
      x: { type: 'band', label: t(`chart-${of}-axis`), tickSize: 0, padding: 0.25 },
      y: SHARE_AXIS,
      marks: [
        gridY({ ticks: 4 }),
        barY(data, { x: 'value', y: 'own', fill: INK.own }),
        tickY(data, { x: 'value', y: 'perfect', stroke: INK.perfect, strokeWidth: 2, inset: -3 }),
        ruleY([0]),
        hover(of, data),
      ],
    }),
  };
}
