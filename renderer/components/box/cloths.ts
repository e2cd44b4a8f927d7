import { itemAt } from '../../../shared/lists.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';

/**
 * A baize for each seat among friends: green, blue, mustard, plum, rust, teal, rose and charcoal.
 * They differ in lightness as well as hue, and ivory lettering can be read on every one.
 */
const CLOTHS = [
  '#1d6b45',
  '#1c47a8',
  '#966800',
  '#521a63',
  '#962e04',
  '#1a79a4',
  '#b03676',
  '#24232b',
];

/** The colour of a seat's baize, for CSS. The owner's is that of the finish that they chose. */
export function clothOf({ seats }: Pick<GameHeader, 'seats'>, seat: number): string {
  const { kind } = itemAt(seats, seat - 1);
  if (kind === 'friend') return itemAt(CLOTHS, seat - 1);
  return kind === 'opponent' ? 'var(--baize-opponent)' : 'var(--baize)';
}
