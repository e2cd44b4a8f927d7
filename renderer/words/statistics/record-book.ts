// The Records tab.
import type {
  Best,
  Records,
  RoundBest,
  SharedBest,
  Wait,
} from '../../../shared/statistics/record-book.ts';
import { dayName, dayRange, number, plural } from '../format.ts';
import type { Headline } from './overview.ts';
import { NO_FIGURE, type Verdict } from './screen.ts';

/** The best and the last of some games need not be the best and the last of all. */
export function narrowedRecordsVerdict({ bestTotals: [best], lastShutBox }: Records): Verdict {
  if (best)
    return {
      plain: `Of these games, your best in Solo came to ${number(best.value)}, on ${dayName(best.day)}.`,
    };
  if (lastShutBox)
    return { plain: `In these games, you last shut the box on ${dayName(lastShutBox.day)}.` };
  return { plain: 'You shut no box in these games.' };
}

export function recordsVerdict({ bestTotals: [best], lastShutBox }: Records): Verdict {
  if (best)
    return { plain: `Your best Solo game came to ${number(best.value)}, on ${dayName(best.day)}.` };
  if (lastShutBox) return { plain: `You last shut the box on ${dayName(lastShutBox.day)}.` };
  return { plain: 'Your best is still to come.' };
}

export const BEST_TOTALS_TABLE = {
  heading: 'Ten best Solo totals',
  place: 'Place',
  when: 'When',
  total: 'Total',
  note: 'Only finished games on random dice, with no help, count here.',
  open: ({ value, day }: Best): string => `${dayName(day)}: total ${number(value)}`,
};

function latest({ day, times }: SharedBest): string {
  if (times === 2) return `twice, last on ${dayName(day)}`;
  return plural(times, `on ${dayName(day)}`, `# times, last on ${dayName(day)}`);
}

function record<Value>(
  name: string,
  none: string,
  describe: (value: Value) => [figure: string, note: string],
): (value: Value | null) => Headline {
  return (value) => {
    const [figure, note] = value === null ? [NO_FIGURE, none] : describe(value);
    return { name, figure, notes: [note] };
  };
}

export const RECORDS = {
  lastShutBox: record<RoundBest>('Last shut box', 'none', ({ day, round, times }) => [
    dayName(day),
    plural(times, `in round ${round}; the only one`, `in round ${round}; # in all`),
  ]),
  mostBoxes: record<SharedBest>('Most boxes shut in a game', 'none', (best) => [
    number(best.value),
    latest(best),
  ]),
  comeback: record<SharedBest>('Biggest comeback', 'no match won from behind', (best) => [
    plural(best.value, '# round down', '# rounds down'),
    latest(best),
  ]),
  worstRound: record<RoundBest>('Worst round', 'none', (best) => [
    // Digits are tiles in a row, and take no commas.
    String(best.value),
    latest(best),
  ]),
  longestWait: record<Wait>(
    'Longest wait for a shut box',
    'no wait',
    ({ rounds, since, until }) => [plural(rounds, '# round', '# rounds'), dayRange(since, until)],
  ),
  busiestDay: record<NonNullable<Records['busiestDay']>>(
    'Busiest day',
    'none',
    ({ rounds, day }) => [plural(rounds, '# round', '# rounds'), `on ${dayName(day)}`],
  ),
};
