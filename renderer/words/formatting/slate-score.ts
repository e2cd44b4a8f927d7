import { Figure } from '../../../shared/language/customs.ts';

/** A score as the slate has it. Under digit scoring it is a row of tiles, which takes no separators. */
export function slateScore(score: number): Figure {
  return new Figure(score, 'bare');
}
