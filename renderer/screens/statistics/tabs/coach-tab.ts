import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import type { CostliestHabit, Statistics } from '../../../../shared/statistics/figures.ts';
import { combineDays } from '../../../../shared/statistics/inference.ts';
import { fortuneOf } from '../../../../shared/strategy/fortune.ts';
import { bestChoice, optionFor, rankOptions } from '../../../../shared/strategy/options.ts';
import '../../../components/box/box.ts';
import { positionView, tilesOf } from '../../../components/box/views.ts';
import { costText, goalText } from '../../../words/coaching/coach.ts';
import { number, percent, sentences } from '../../../words/formatting/format.ts';
import { whyNot } from '../../../words/coaching/reasons.ts';
import { habitCost, habitExample, LEDGERS } from '../../../words/statistics/luck.ts';
import { comparer, rate } from './cards.ts';
import { chartPanel, headlines, verdict, type Card } from '../headline.ts';
import { rounds, type Page } from '../page.ts';
import { accuracyChart } from '../charts/time-charts.ts';

function habitPanel(page: Page, costliest: CostliestHabit): TemplateResult {
  const { navigation } = page.services;
  const { habit, unit, example } = costliest;
  const { position, choice, day, gameId } = example;
  const best = bestChoice(position);
  const exampleCost = optionFor(rankOptions(position), choice).cost;
  const behind = {
    ...rounds({ among: habit }),
    mode: unit === 'points' ? 'solo' : 'match',
  } as const;
  return html`<section class="panel">
    <p class="soft small">${t('luck-habit-heading', { unit })}</p>
    <h2>${t(`habit-${habit}`)}</h2>
    <p>${habitCost(costliest)} ${t(`habit-${habit}-advice`)}</p>
    <div class="example">
      <pub-box
        picture
        .view=${{ ...positionView(position), selected: tilesOf(choice), marked: tilesOf(best) }}
      ></pub-box>
      <p class="small">
        ${habitExample(day, choice, best)}
        <strong>${whyNot(position, choice)}</strong> ${costText(exampleCost, unit)}
        ${position.goal.kind === 'reply' ? goalText(position.goal) : nothing}
      </p>
    </div>
    <div class="row">
      <button
        data-place="review ${unit}"
        @click=${() => navigation.go({ screen: 'review', gameId })}
      >
        ${t('luck-habit-review')}
      </button>
      <button data-place="rounds ${unit}" @click=${() => page.drill(behind)}>
        ${t('luck-habit-rounds')}
      </button>
      <button data-place="practise ${unit}" @click=${() => navigation.go({ screen: 'practice' })}>
        ${t('luck-habit-practise')}
      </button>
    </div>
  </section>`;
}

function ledgerCards(page: Page, statistics: Statistics): Card[] {
  const { solo, matches, opponent } = statistics.ledgers;
  const change = comparer(page, statistics);
  const share = (value: number): string => percent(value, 1);
  const accuracy: Card = {
    ...LEDGERS.accuracy(combineDays(0, statistics.days)),
    change: change(({ days }) => rate(combineDays(0, days).best, combineDays(0, days).graded), {
      format: share,
      better: 'higher',
    }),
    leadsTo: rounds(),
  };
  // The first of each is its cost. Luck is a total, and no measure of the player.
  const inMode = (
    mode: 'solo' | 'match',
    cards: readonly Card[],
    format: (cost: number) => string,
  ): Card[] => {
    const ledger = mode === 'solo' ? 'solo' : 'matches';
    const cost = change(({ ledgers }) => rate(ledgers[ledger].cost, ledgers[ledger].rounds), {
      format,
      better: 'lower',
    });
    return cards.map((card, index) => ({
      ...card,
      change: index === 0 ? cost : undefined,
      leadsTo: { ...rounds(), mode },
    }));
  };
  const hers: Card = {
    ...LEDGERS.opponent(opponent),
    leadsTo: { ...rounds({ among: 'opponents' }), mode: 'match' },
  };
  return [
    accuracy,
    ...(solo.rounds > 0 ? inMode('solo', LEDGERS.solo(solo), (cost) => number(cost, 2)) : []),
    ...(matches.rounds > 0 ? inMode('match', LEDGERS.matches(matches), share) : []),
    ...(opponent.rounds > 0 ? [hers] : []),
  ];
}

export function coachTab(page: Page, statistics: Statistics): TemplateResult {
  const { days, habits } = statistics;
  const { solo, matches, opponent } = statistics.ledgers;
  const { rules } = page.filter;
  const [edge, hands] = [matches.luck - opponent.luck, matches.rounds + opponent.rounds];
  const plain = sentences(
    solo.rounds > 0 &&
      t('luck-solo', { fortune: fortuneOf(solo.luck, solo.rounds, 'points', rules) }),
    matches.rounds > 0 && t('luck-matches', { fortune: fortuneOf(edge, hands, 'share', rules) }),
  );
  return html`${verdict({ plain, detail: t('luck-terms') })}
  ${headlines(page, ledgerCards(page, statistics))}
  ${days.some(({ graded }) => graded > 0) ? chartPanel(page, t('chart-accuracy-heading'), accuracyChart(days, page.filter)) : nothing}
  ${habits.length > 0 ? html`<div class="pair">${habits.map((habit) => habitPanel(page, habit))}</div>` : html`<p>${t('luck-no-cost')}</p>`}`;
}
