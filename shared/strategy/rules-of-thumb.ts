// Ways of choosing that take no thought.
import { itemAt } from '../lists.ts';
import type { Choice } from '../rules/record.ts';
import { choicesAt, type Position } from './options.ts';

/** The pub's rule of thumb: the highest tile first, and one die as soon as it is allowed. */
export function byRuleOfThumb(position: Position): Choice {
  return itemAt(choicesAt(position), position.roll === null ? -1 : 0);
}

/** The same, but the smallest tiles are frittered away on any roll under 7. */
export function halfAsleep(position: Position): Choice {
  const isSmallRoll = position.roll !== null && position.roll < 7;
  return isSmallRoll ? itemAt(choicesAt(position), -1) : byRuleOfThumb(position);
}
