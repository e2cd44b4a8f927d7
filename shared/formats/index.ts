// The formats, and the referee of each. Play asks the referee, and never which format it is.
import { highestScore, type Rules } from '../rules/rules.ts';
import type { Referee } from './format.ts';
import { knockoutReferee, type Knockout } from './knockout.ts';
import { roundsReferee, WINS_NEEDED, type Rounds } from './rounds.ts';
import { ROUND_COUNTS, totalsReferee, type Totals } from './totals.ts';

export type Format = Totals | Rounds | Knockout;

export const FIVE_ROUNDS: Totals = { kind: 'totals', rounds: 5 };
export const FIRST_TO_THREE: Rounds = { kind: 'rounds', wins: 3 };
export const KNOCKOUT: Knockout = { kind: 'knockout' };

export const EVERY_FORMAT: readonly Format[] = [
  ...ROUND_COUNTS.map((rounds): Format => ({ kind: 'totals', rounds })),
  ...WINS_NEEDED.flatMap((wins): Format[] => [
    { kind: 'rounds', wins },
    { kind: 'rounds', wins, outright: true },
  ]),
  KNOCKOUT,
];

/** A stable name for a format, such as `totals-5`. It is stored. */
export function formatKey(format: Format): string {
  switch (format.kind) {
    case 'totals':
      return `totals-${format.rounds}`;
    case 'rounds':
      return `rounds-${format.wins}${format.outright ? '-outright' : ''}`;
    case 'knockout':
      return 'knockout';
  }
}

const BY_KEY = new Map<unknown, Format>(EVERY_FORMAT.map((format) => [formatKey(format), format]));

export function formatFromKey(key: unknown): Format | undefined {
  return BY_KEY.get(key);
}

/** Digits are never added up, since one bad hand would swamp any total. */
export function takesRules(format: Format, rules: Rules): boolean {
  return rules.scoring === 'sum' || format.kind === 'rounds';
}

export function refereeOf({
  rules,
  format,
  seats,
}: {
  readonly rules: Rules;
  readonly format: Format;
  readonly seats: readonly unknown[];
}): Referee {
  switch (format.kind) {
    case 'totals':
      return totalsReferee(format, seats.length);
    case 'rounds':
      return roundsReferee(format, seats.length);
    case 'knockout':
      return knockoutReferee(highestScore(rules), seats.length);
  }
}
