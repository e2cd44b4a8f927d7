// How a game against a rival's scores is told.
import { isoDay, type Day } from '../../../shared/calendar.ts';
import type { ParRecord } from '../../../shared/duels/daily.ts';
import { duelOutcome, type Duel, type Rival, type RivalSoFar } from '../../../shared/duels/duel.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { sentences } from '../formatting/format.ts';
import { friendName } from '../names.ts';
import { opponentName } from '../opponents.ts';

export function rivalName({ opponent, name }: Rival): string {
  if (opponent) return opponentName(opponent);
  return name ? friendName(name) : t('duel-rival');
}

/** As `who` is for a seat. */
function whoIs(rival: Rival): { who: string; name: string } {
  const person = rival.name ? 'friend' : 'rival';
  return { who: rival.opponent?.gender ?? person, name: rivalName(rival) };
}

export function duelVerdict({ occasion, rivals }: Duel, own: number): string {
  const { total, name } = itemAt(rivals, 0);
  const outcome = duelOutcome(own, total);
  // Marge plays the daily box perfectly, so to match her is the feat, and to beat her takes luck.
  if (occasion === 'daily') return t(`verdict-par-${outcome}`, { gap: Math.abs(own - total) });
  return name
    ? t(`verdict-rival-${outcome}`, { name: friendName(name) })
    : t(`verdict-challenge-${outcome}`);
}

export function duelTotals(own: number, rival: Rival): string {
  return t('result-total-to-rival', {
    ...whoIs(rival),
    total: slateScore(own),
    theirs: slateScore(rival.total),
  });
}

/** What the rivals made of the round that the player has just finished. */
export function rivalsRound(rivals: readonly RivalSoFar[]): string {
  const lines = rivals.map((rival) => {
    const score = itemAt(rival.scores, -1);
    return score === 0
      ? t('duel-rival-shut', whoIs(rival))
      : t('duel-rival-scored', { ...whoIs(rival), score: slateScore(score) });
  });
  return sentences(...lines);
}

export function duelStanding(own: number, rivals: readonly RivalSoFar[]): string {
  if (rivals.length > 1) {
    const tallies = [
      { who: 'you', name: t('seat-owner'), tally: slateScore(own) },
      ...rivals.map((rival) => ({ ...whoIs(rival), tally: slateScore(rival.total) })),
    ].map((each) => t('standing-tally', each));
    return t('standing-totals', { tallies: tallies.join(', ') });
  }
  const rival = itemAt(rivals, 0);
  const ids = { won: 'duel-ahead', tied: 'duel-level', lost: 'duel-behind' } as const;
  const totals = { total: slateScore(own), theirs: slateScore(rival.total) };
  return t(ids[duelOutcome(own, rival.total)], { ...whoIs(rival), ...totals });
}

interface DailyResult {
  readonly day: Day;
  readonly own: readonly number[];
  readonly hers: readonly number[];
  readonly wasHelped: boolean;
  readonly isLate: boolean;
  readonly streak: number | undefined;
  readonly record: ParRecord | undefined;
}

/** For a chat, so its date and figures are the same in every region. Box code knows it by its shape. */
export function dailyToShare(result: DailyResult): string {
  const { day, own, hers, wasHelped, isLate, streak, record } = result;
  const totalOf = (scores: readonly number[]): number => sumOf(scores, (score) => score);
  const [total, par] = [totalOf(own), totalOf(hers)];
  const title = `Shut the Box, ${t('daily-share-name')} ${isoDay(day)}`;
  const opening = t(`daily-share-${duelOutcome(total, par)}`, {
    title,
    gap: Math.abs(total - par),
  });
  const lines = [
    sentences(opening, wasHelped && t('daily-share-helped'), isLate && t('daily-played-late')),
    sentences(
      record &&
        t('result-par-record', {
          atPar: new Figure(record.atPar, 'bare'),
          days: new Figure(record.days, 'bare'),
        }),
      streak !== undefined && t('result-streak', { days: new Figure(streak, 'bare') }),
    ),
    t('daily-share-own', { sum: `${own.join(' + ')} = ${total}` }),
    t('daily-share-marge', { sum: `${hers.join(' + ')} = ${par}` }),
  ];
  return lines.filter(Boolean).join('\n');
}
