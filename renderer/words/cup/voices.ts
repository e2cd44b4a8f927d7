import type { CupOpponent } from '../../../shared/cup/ties.ts';
import { isGuest } from '../../../shared/opponents/guests.ts';
import { GROWN_UP } from '../audience.ts';
import type { Expression } from '../marge/expression.ts';
import { linesFor } from '../marge/remarks/for-audience.ts';
import type { Line } from '../marge/remarks/pool.ts';

/** What an opponent in the Cup speaks of, and the face that goes with it. "They" are the speaker. */
export const TIE_TOPICS = {
  /** Before the first roll, and on coming back to a tie under way. */
  greeting: 'pleased',
  resuming: 'calm',
  /** Of the round just chalked, while there is another to come. */
  'both-shut': 'laughing',
  'you-shut': 'surprised',
  'they-shut': 'laughing',
  /** Their flaw showed, and they scored more for it, or by luck less. */
  'flaw-cost': 'rueful',
  'flaw-paid': 'wry',
  'they-lower': 'pleased',
  'you-lower': 'thinking',
  level: 'calm',
  /** Of the totals, at the end. */
  beaten: 'surprised',
  drawn: 'pleased',
  winning: 'pleased',
} as const satisfies Record<string, Expression>;

export type TieTopic = keyof typeof TIE_TOPICS;

/** Everyone hears what a child may. */
const LISTENER = { ...GROWN_UP, isChild: true };

/** Each line is true whenever its topic is, in either Cup. Marge has no flaw to speak of. */
export function voiceOf(opponent: CupOpponent, topic: TieTopic): Line[] {
  if (topic !== 'flaw-cost' && topic !== 'flaw-paid')
    return linesFor(`voice-${opponent}-${topic}`, LISTENER);
  return isGuest(opponent) ? linesFor(`voice-${opponent}-${topic}`, LISTENER) : [];
}
