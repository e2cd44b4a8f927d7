import { FIRST_PERSON, type Person } from '../../shared/people.ts';

/** A later person lacks a name only if every file that had it was lost. */
export function nameOf({ id, name }: Person): string {
  return name ?? (id === FIRST_PERSON ? 'Player 1' : 'Somebody');
}
