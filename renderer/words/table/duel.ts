// How a game against a rival's scores is told.
import { isoDay, type Day } from '../../../shared/calendar.ts';
import type { ParRecord } from '../../../shared/daily.ts';
import { duelOutcome, type Duel, type Rival, type RivalSoFar } from '../../../shared/duel.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import { sentences } from '../format.ts';
import { friendName } from '../names.ts';

export function rivalName({ opponent, name }: Rival): string {
  return opponent?.name ?? (name ? friendName(name) : 'Rival');
}

/** As the subject of a sentence. */
function rivalInSentence(rival: Rival): string {
  return rival.opponent || rival.name ? rivalName(rival) : 'Your rival';
}

/** Marge plays the daily box perfectly, so to match her is the feat, and to beat her takes luck. */
function parVerdict(own: number, par: number): string {
  return {
    won: `${par - own} under par, by luck`,
    tied: 'Par, level with Marge',
    lost: `${own - par} over par`,
  }[duelOutcome(own, par)];
}

export function verdictAgainst(rival: string, outcome: Outcome): string {
  return { won: `You beat ${rival}`, tied: `You tied with ${rival}`, lost: `${rival} beat you` }[
    outcome
  ];
}

export function duelVerdict({ occasion, rivals }: Duel, own: number): string {
  const { total, name } = itemAt(rivals, 0);
  if (occasion === 'daily') return parVerdict(own, total);
  if (name) return verdictAgainst(friendName(name), duelOutcome(own, total));
  return { won: 'Challenge won', tied: 'Challenge tied', lost: 'Challenge lost' }[
    duelOutcome(own, total)
  ];
}

export function duelTotals(own: number, rival: Rival): string {
  return rival.opponent || rival.name
    ? `Total ${own}, to ${rivalName(rival)}’s ${rival.total}`
    : `Total ${own}, to your rival’s ${rival.total}`;
}

/** What the rivals made of the round that the player has just finished. */
export function rivalsRound(rivals: readonly RivalSoFar[]): string {
  const lines = rivals.map((rival) => {
    const [name, score] = [rivalInSentence(rival), itemAt(rival.scores, -1)];
    return score === 0 ? `${name} shut the box.` : `${name} scored ${score}.`;
  });
  return lines.join(' ');
}

export function duelStanding(own: number, rivals: readonly RivalSoFar[]): string {
  if (rivals.length > 1) {
    const theirs = rivals.map((rival) => `${rivalName(rival)} ${rival.total}`);
    return `Totals: You ${own}, ${theirs.join(', ')}.`;
  }
  const rival = itemAt(rivals, 0);
  return {
    won: `You lead, ${own} to ${rival.total}.`,
    tied: `You are level at ${own}.`,
    lost: `${rivalInSentence(rival)} leads, ${rival.total} to ${own}.`,
  }[duelOutcome(own, rival.total)];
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

/** For a chat, so its date and figures are the same in every region. Box code knows it by its opening. */
export function dailyToShare(result: DailyResult): string {
  const { day, own, hers, wasHelped, isLate, streak, record } = result;
  const totalOf = (scores: readonly number[]): number => sumOf(scores, (score) => score);
  const [total, par] = [totalOf(own), totalOf(hers)];
  const opening = {
    won: `Shut the Box, daily box ${isoDay(day)}: ${par - total} under par, by luck.`,
    tied: `Shut the Box, daily box ${isoDay(day)}: par, level with Marge!`,
    lost: `Shut the Box, daily box ${isoDay(day)}: ${total - par} over par.`,
  }[duelOutcome(total, par)];
  const lines = [
    sentences(opening, wasHelped && 'Played with help.', isLate && 'Played late.'),
    sentences(
      record && `Days at par or better: ${record.atPar} of ${record.days}.`,
      streak !== undefined && (streak === 1 ? 'Streak: 1 day.' : `Streak: ${streak} days.`),
    ),
    `Me: ${own.join(' + ')} = ${total}`,
    `Marge: ${hers.join(' + ')} = ${par}`,
  ];
  return lines.filter(Boolean).join('\n');
}
