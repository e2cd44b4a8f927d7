// Who decides for a seat: an opponent by their mood, and a person by their presses, with the tutor at hand.
import { opponentChooses } from '../../../../shared/opponents/index.ts';
import type { DiceCount } from '../../../../shared/rules/dice.ts';
import { unitOf } from '../../../../shared/rules/goal.ts';
import { hasUsed, type Hand } from '../../../../shared/rules/hand.ts';
import type { Choice, Seat } from '../../../../shared/rules/record.ts';
import { diceChoices } from '../../../../shared/rules/rules.ts';
import { moves, NO_TILES, type Tiles } from '../../../../shared/rules/tiles.ts';
import { isCostly } from '../../../../shared/strategy/grades.ts';
import {
  optionFor,
  rankOptions,
  takesRound,
  type Position,
} from '../../../../shared/strategy/options.ts';

/** The choice that a seat makes by itself. A person's has none. */
export function ownChoice(seat: Seat, position: Position): Choice | undefined {
  return seat.kind === 'opponent' ? opponentChooses(seat.mood, position) : undefined;
}

/** How many dice may be thrown for a seat. An opponent says how many they want. */
export function diceAllowedFor(seat: Seat, position: Position): readonly DiceCount[] {
  const choice = ownChoice(seat, { ...position, roll: null });
  return choice?.kind === 'dice' ? [choice.count] : diceChoices(position.rules, position.open);
}

/** The tutor queries a costly choice once, and never after a hint. */
export function tutorWouldQuery(hand: Hand, position: Position, choice: Choice): boolean {
  if (hasUsed(hand, 'tutor') || hasUsed(hand, 'hint')) return false;
  return isCostly(optionFor(rankOptions(position), choice).cost, unitOf(position.goal));
}

/** Whether a hand that is still being played can change nothing. */
export function isForegone(position: Position): boolean {
  return position.open !== NO_TILES && takesRound(position, position.open);
}

export function onlyMove({ open, roll }: Position): Tiles | undefined {
  const ways = roll === null ? [] : moves(open, roll);
  return ways.length === 1 ? ways[0] : undefined;
}
