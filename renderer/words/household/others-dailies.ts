// How the rest of the household did at a daily box.
import { t } from '../../../shared/language/translate.ts';
import type { Person } from '../../../shared/household/people.ts';
import { isolated } from '../names.ts';
import { nameOf } from './people.ts';

export function otherScored(person: Person, total: number): string {
  return t('daily-other-scored', { name: isolated(nameOf(person)), total });
}
