// What is said of a pasted code or challenge, before its game starts.
import type { Day } from '../../shared/calendar.ts';
import type { Scorecard } from '../../shared/duel.ts';
import type { Challenge } from '../../shared/rules/challenge.ts';
import type { Rules } from '../../shared/rules/rules.ts';
import { dayName } from './format.ts';
import { friendName, isolated, rulesName } from './names.ts';
import type { Question } from './question.ts';

export function challengeNote({ total, name }: Scorecard, rules: Rules): string {
  return name
    ? `A challenge from ${friendName(name)}: beat ${total}. ${rulesName(rules)}.`
    : `A challenge: beat ${total}. ${rulesName(rules)}.`;
}

export const CODE_FIELD = {
  label: 'Box code',
  empty: 'Type any word, or paste a friend’s code, challenge or reply.',
  code: (code: string): string => `“${isolated(code)}” gives the same dice on any computer.`,
  notSolo: ({ rules }: Challenge): string =>
    `A challenge is a Solo game. Here it gives only its dice and rules. ${rulesName(rules)}.`,
  asDaily: 'It is played as today’s daily box.',
  againstDaily: 'It is on today’s daily box, so your own game is set against it.',
  comingDaily:
    'Careful: this is a coming daily box. Play it now, and it will not count on its day.',
  todaysDaily: 'Careful: this is today’s daily box. It counts only if you start it with Daily box.',
};

export function withoutTheTotal({ total, rules }: Challenge): Question {
  return {
    heading: 'Play without the challenge?',
    body: `A challenge is a Solo game: choose Solo to play against its ${total}. This game would take only its dice and its rules (${rulesName(rules)}).`,
    answers: { yes: 'Play without it', no: 'Cancel' },
  };
}

export function dropTheChallenge(): Question {
  return {
    heading: 'Drop the challenge?',
    body: 'You have one waiting for its first roll, which you can play from Home. If you drop it, you can paste it again later.',
    answers: { yes: 'Drop it and start', no: 'Keep it' },
    isDrastic: true,
  };
}

function whatSpendingCosts(day: Day, today: Day): string {
  if (day > today)
    return `These are the dice of the daily box for ${dayName(day)}. Play them now, and that day will not count, for the calendar or your streak.`;
  if (day === today)
    return 'These are the dice of today’s daily box. Play them this way first, and today will not count, for the calendar or your streak. To make it count, press Daily box.';
  return `These are the dice of the daily box for ${dayName(day)}, which you can still play late from Calendar. Play them this way first, and that day will have no result.`;
}

export function spendTheDay(day: Day, today: Day): Question {
  return {
    heading: 'Spend a daily box?',
    body: whatSpendingCosts(day, today),
    answers: { yes: 'Play it anyway', no: 'Cancel' },
    isDrastic: true,
  };
}
