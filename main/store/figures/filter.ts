import { rulesKey } from '../../../shared/rules/rules.ts';
import type { Filter } from '../../../shared/statistics/figures.ts';

/** A condition for any derived table with `rules`, `day` and `mode`, to bind with `bound`. */
export const IN_FILTER =
  "rules = :rules AND day >= :since AND (mode = :mode OR (:mode = 'own' AND mode <> 'friends'))";

export interface BoundFilter {
  readonly rules: string;
  readonly since: number;
  readonly mode: Filter['mode'];
}

export function bound({ rules, since, mode }: Filter): BoundFilter {
  return { rules: rulesKey(rules), since: since ?? Number.MIN_SAFE_INTEGER, mode };
}
