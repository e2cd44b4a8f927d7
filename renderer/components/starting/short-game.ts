// The game that Friends starts from Home, with no question but who is playing.
import type { Totals } from '../../../shared/formats/totals.ts';
import type { Setup } from '../../../shared/setup.ts';
import { classicSetup } from '../../services/play/launcher.ts';
import { companyOf, type LineUp } from './line-up.ts';

const MOST_SEATS_FOR_THREE_ROUNDS = 3;

/** Everyone has the same number of hands, and nobody sits through more than seven of the others'. */
export function shortFormat(seats: number): Totals {
  return { kind: 'totals', rounds: seats <= MOST_SEATS_FOR_THREE_ROUNDS ? 3 : 1 };
}

/** Nothing, while a name is refused. Marge keeps the mood last chosen for her. */
export function shortGame(lineUp: LineUp, last: Setup | null): Setup | undefined {
  const company = companyOf(lineUp);
  const classic = classicSetup('friends');
  const { mood } = last ?? classic;
  return company && { ...classic, ...company, mood, format: shortFormat(lineUp.length) };
}
