// Marge's entry, and the questions that are about her and no other opponent.
import { hasOwner, moodOf, type GameHeader, type Seat } from '../rules/record.ts';
import { bestChoice } from '../strategy/options.ts';
import { byRuleOfThumb, halfAsleep } from '../strategy/rules-of-thumb.ts';
import type { Opponent } from './opponent.ts';

export const MARGE = {
  id: 'marge',
  gender: 'she',
  portrait: 'marge-portrait',
  moods: [
    { id: 'sharp', choose: bestChoice },
    { id: 'chatty', choose: byRuleOfThumb },
    { id: 'sleepy', choose: halfAsleep },
  ],
} as const satisfies Opponent;

/** Strongest first. */
export const MARGES_MOODS = MARGE.moods.map(({ id }) => id);
export type MargesMood = (typeof MARGES_MOODS)[number];

export function isMarge(seat: Seat): boolean {
  return seat.kind === 'opponent' && seat.id === MARGE.id;
}

/** In any game that she has a seat in. */
export function margesMood(header: GameHeader): MargesMood | undefined {
  return MARGES_MOODS.find((mood) => mood === moodOf(header));
}

/** In a match against the owner. Her games with friends are no part of their record. */
export function margesMatchMood(header: GameHeader): MargesMood | undefined {
  return hasOwner(header) ? margesMood(header) : undefined;
}

/** Whether a person at this table has her for their only opponent. */
export function facesMarge({ seats }: GameHeader): boolean {
  return seats.length === 2 && seats.some(isMarge);
}
