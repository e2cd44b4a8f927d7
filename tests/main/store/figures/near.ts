import { expect } from 'vitest';

/** Matches the same figures, allowing for fractions that were added up in another order. */
export function near(figures) {
  if (typeof figures === 'number' && !Number.isInteger(figures)) return expect.closeTo(figures, 8);
  if (Array.isArray(figures)) return figures.map(near);
  if (figures === null || typeof figures !== 'object') return figures;
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, near(value)]));
}
