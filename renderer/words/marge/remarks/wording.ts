import { number } from '../../format.ts';
import type { LineFacts, Line } from './pool.ts';

/** These are written as on the slate, where a score in digits has no separators. */
const SCORES: readonly (keyof LineFacts)[] = ['score', 'target'];

export function worded([, words]: Line, figures: LineFacts): string {
  return words.replace(/\{(\w+)\}/g, (_, name: keyof LineFacts) => {
    const figure = figures[name];
    if (figure === undefined) throw new Error(`No ${name} was given for “${words}”`);
    return typeof figure === 'number' && !SCORES.includes(name) ? number(figure) : String(figure);
  });
}
