import type { Expression } from '../../marge/expression.ts';
import type { Line } from '../../marge/remarks/pool.ts';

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

/** Each line is true whenever its topic is, in either Cup, and is fit for a child. */
export type Voice = Readonly<Record<TieTopic, readonly Line[]>>;
