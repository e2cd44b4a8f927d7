// The owner's headline figures, each with its change and the games behind it.
import { nothing, type TemplateResult } from 'lit';
import { parRecordOf } from '../../../../shared/duels/daily.ts';
import { sumOf } from '../../../../shared/lists.ts';
import type { Figures, Spread, Statistics } from '../../../../shared/statistics/figures.ts';
import {
  combineDays,
  FEWEST_GAMES_TO_COMPARE,
  FEWEST_ROUNDS_TO_COMPARE,
} from '../../../../shared/statistics/inference.ts';
import { currentRun, longestRun } from '../../../../shared/statistics/runs.ts';
import { hasAverages } from '../../../../shared/statistics/scores.ts';
import { number, percent } from '../../../words/formatting/format.ts';
import { HEADLINES } from '../../../words/statistics/overview.ts';
import {
  changeOf,
  earlierThan,
  type Change,
  type ComparedFigure,
} from '../../../words/statistics/periods.ts';
import { headlines, type Card } from '../headline.ts';
import { BEST_GAMES, games, hasSoloTotals, isGraded, rounds, SHUT, type Page } from '../page.ts';
import { periodOf } from '../period/periods.ts';

/** Gives a figure of a period, unless its sample is too small to compare. */
type FigureReader = (figures: Figures) => number | undefined;

export function comparer(
  { view: { period } }: Page,
  statistics: Statistics,
): (read: FigureReader, measure: ComparedFigure) => Change | undefined {
  const { earlier } = statistics;
  return (read, measure) => {
    const [now, before] = [read(statistics), earlier?.days.length ? read(earlier) : undefined];
    if (now === undefined || before === undefined || period.kind === 'all') return undefined;
    return changeOf(now, before, earlierThan(period), measure);
  };
}

export function rate(
  amount: number,
  sample: number,
  fewest = FEWEST_ROUNDS_TO_COMPARE,
): number | undefined {
  return sample >= fewest ? amount / sample : undefined;
}

export function averageOf({ scores }: Spread): number {
  return (
    sumOf([...scores.entries()], ([score, amount]) => score * amount) /
    sumOf(scores, (amount) => amount)
  );
}

const roundsOf = ({ days }: Figures): number => sumOf(days, (day) => day.rounds);
export const mostDaysInARow = ({ runs }: Figures): number => longestRun(runs)?.days ?? 0;
const COUNT: ComparedFigure = { format: number };
const WON: ComparedFigure = { format: percent, better: 'higher', share: 'won' };

/** Over all time, the run that is going on. Within a period, its longest. */
function daysCard(page: Page, statistics: Statistics): Card {
  const { runs } = statistics;
  const isAllTime = page.filter.since === null;
  const today = { day: page.today, offset: page.services.clock.now().offset };
  const run = isAllTime ? currentRun(runs, today) : longestRun(runs);
  const longest = mostDaysInARow(statistics);
  return {
    ...(isAllTime
      ? HEADLINES.days({ current: run?.days ?? 0, longest })
      : HEADLINES.longestRun(longest)),
    change: comparer(page, statistics)(mostDaysInARow, COUNT),
    leadsTo: run && { ...rounds(), period: periodOf(run.since, run.last.day) },
  };
}

function ownCards(page: Page, statistics: Statistics): Card[] {
  const { spread, days, bestSolo } = statistics;
  const perfect = isGraded(page) ? statistics.perfect : undefined;
  const change = comparer(page, statistics);
  const played = combineDays(0, days);
  const best: Card = {
    ...HEADLINES.bestSolo(bestSolo),
    change: change((each) => each.bestSolo?.total, { format: number, better: 'lower' }),
    leadsTo: bestSolo ? BEST_GAMES : undefined,
  };
  const average: Card = {
    ...HEADLINES.average(played.points / played.rounds, perfect && averageOf(perfect)),
    change: change((each) => rate(combineDays(0, each.days).points, roundsOf(each)), {
      format: (value) => number(value, 2),
      better: 'lower',
    }),
    leadsTo: rounds(),
  };
  return [
    ...(hasAverages(page.filter.rules) ? [average] : []),
    {
      ...HEADLINES.boxesShut(spread.scores[0] ?? 0, played.rounds, perfect?.scores[0]),
      change: change((each) => rate(each.spread.scores[0] ?? 0, roundsOf(each)), {
        format: (value) => percent(value, 1),
        better: 'higher',
      }),
      leadsTo: spread.scores[0] ? rounds({ ending: SHUT }) : undefined,
    },
    ...(hasSoloTotals(page) ? [best] : []),
    { ...HEADLINES.rounds(played.rounds), change: change(roundsOf, COUNT), leadsTo: rounds() },
    {
      ...HEADLINES.games(statistics.games),
      change: change((each) => each.games.finished, COUNT),
      leadsTo: statistics.games.finished > 0 ? games({ result: 'finished' }) : undefined,
    },
    daysCard(page, statistics),
  ];
}

function shareAtPar({ dailies }: Figures): number | undefined {
  const { atPar, days } = parRecordOf(dailies);
  return rate(atPar, days, FEWEST_GAMES_TO_COMPARE);
}

/** The records against Marge: in each mood, and at the daily box. */
function matchCards(page: Page, statistics: Statistics): Card[] {
  const change = comparer(page, statistics);
  const share = ({ won = 0, lost = 0 } = {}): number | undefined =>
    rate(won, won + lost, FEWEST_GAMES_TO_COMPARE);
  const matches = statistics.matchRecords.map((record) => ({
    ...HEADLINES.matches(record, page.filter.since === null),
    change: change(
      (each) => share(each.matchRecords.find(({ mood }) => mood === record.mood)?.matches),
      WON,
    ),
    leadsTo:
      record.matches.won + record.matches.lost > 0
        ? games({ category: record.mood, result: 'finished' })
        : undefined,
  }));
  // Par is perfect play, which a child is set against only on asking.
  if (!isGraded(page) || parRecordOf(statistics.dailies).days === 0) return matches;
  const dailies = {
    ...HEADLINES.dailies(statistics.dailies),
    change: change(shareAtPar, { format: percent, better: 'higher', share: 'par' }),
    leadsTo: games({ trait: 'counted-daily' }),
  };
  return [...matches, dailies];
}

export function ownHeadlines(page: Page, statistics: Statistics): TemplateResult {
  return headlines(page, ownCards(page, statistics));
}

export function matchHeadlines(page: Page, statistics: Statistics): unknown {
  const cards = matchCards(page, statistics);
  return cards.length > 0 ? headlines(page, cards, 'matches') : nothing;
}
