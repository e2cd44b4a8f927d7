// How a game against a rival's scores is told.
import { isoDay, type Day } from '../../../shared/calendar.ts';
import { duelOutcome, type Duel, type Rival, type RivalSoFar } from '../../../shared/duel.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { itemAt, sumOf } from '../../../shared/lists.ts';
import { sentences } from '../format.ts';

export function rivalName({ opponent }: Rival): string {
  return opponent?.name ?? 'Rival';
}

/** As the subject of a sentence. */
function rivalInSentence({ opponent }: Rival): string {
  return opponent?.name ?? 'Your rival';
}

export function duelVerdict({ occasion, rivals }: Duel, outcome: Outcome): string {
  return {
    daily: {
      won: 'You win the day',
      tied: 'The day is tied',
      lost: `${rivalName(itemAt(rivals, 0))} wins the day`,
    },
    challenge: { won: 'Challenge won', tied: 'Challenge tied', lost: 'Challenge lost' },
  }[occasion][outcome];
}

export function duelTotals(own: number, { opponent, total }: Rival): string {
  return opponent
    ? `Total ${own}, to ${opponent.name}’s ${total}`
    : `Total ${own}, to your rival’s ${total}`;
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
}

/** For a chat, so its date and figures are the same in every region. */
export function dailyToShare({ day, own, hers, wasHelped, isLate, streak }: DailyResult): string {
  const totalOf = (scores: readonly number[]): number => sumOf(scores, (score) => score);
  const [total, par] = [totalOf(own), totalOf(hers)];
  const opening = sentences(
    wasHelped
      ? `Shut the Box, daily box ${isoDay(day)}: ${total} (par ${par}), with help.`
      : `Shut the Box, daily box ${isoDay(day)}: ${total} (par ${par}).`,
    isLate && 'Played late.',
    streak !== undefined && (streak === 1 ? 'Streak: 1 day.' : `Streak: ${streak} days.`),
  );
  const verdict = {
    won: `I beat Marge by ${par - total}.`,
    tied: 'I tied with Marge.',
    lost: `Marge beat me by ${total - par}.`,
  }[duelOutcome(total, par)];
  return [opening, `Me: ${own.join(' + ')}`, `Marge: ${hers.join(' + ')}`, verdict].join('\n');
}
