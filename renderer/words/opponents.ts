// What the opponents are called.
import { t } from '../../shared/language/translate.ts';
import {
  isSeatedMood,
  opponentIn,
  type ListedOpponent,
  type Mood,
} from '../../shared/opponents/index.ts';
import type { Opponent } from '../../shared/opponents/opponent.ts';

export function opponentName({ id }: Pick<ListedOpponent, 'id'>): string {
  return t(`opponent-${id}`);
}

/** One who is met only in a duel has the same name in every mood. */
export function nameInMood(mood: Mood): string {
  return isSeatedMood(mood) ? t(`opponent-mood-${mood}`) : opponentName(opponentIn(mood));
}

/** For a message that chooses its sentence by `$who`. */
export function whoIs(opponent: ListedOpponent): { who: Opponent['gender']; name: string } {
  return { who: opponent.gender, name: opponentName(opponent) };
}
