// How the rest of the household did at a daily box.
import type { Day } from '../../shared/calendar.ts';
import type { Person } from '../../shared/people.ts';
import { dayName, plural } from './format.ts';
import { isolated } from './names.ts';
import { nameOf } from './people.ts';

export const OTHERS = {
  name: 'The others, on the same dice',
  onDay: (day: Day): string => dayName(day),
  scored: (person: Person, total: number): string => `${isolated(nameOf(person))} scored ${total}.`,
  more: (people: number): string => plural(people, 'and 1 more', 'and # more'),
};
