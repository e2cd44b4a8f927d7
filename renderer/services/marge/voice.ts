// Whether Marge speaks on an occasion, and in which words.
import type { HeardItem, Hearings } from '../../../shared/heard.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { Audience } from '../../words/audience.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { poolFor } from '../../words/marge/remarks/for-audience.ts';
import { MANNERS, type Subject, type Topic } from '../../words/marge/remarks/index.ts';
import { OFTEN } from '../../words/marge/remarks/pool.ts';
import { ECHO, Freshness, itemOf, SILENCE } from './freshness.ts';

export interface Occasion {
  /** `return` is to a game in progress, `turn` is within a hand, and `hand` is the end of one. */
  readonly kind: 'greeting' | 'return' | 'turn' | 'hand' | 'shut-box' | 'ending';
  /** All that is true, the most remarkable first. She takes the first that she has words for. */
  readonly subjects: readonly Subject[];
  readonly seed: string;
}

export interface Listener {
  readonly audience: Audience;
  readonly hearings: Hearings;
  readonly talk: Settings['talk'];
  /** Whether she remarked on the move before. */
  readonly hasJustHeard: boolean;
  readonly isAlone: boolean;
}

export interface Remark {
  readonly id: HeardItem;
  readonly topic: Topic;
  readonly text: string;
}

export interface Reaction {
  readonly remark?: Remark;
  /** What to add to the player's hearings. */
  readonly noted: readonly HeardItem[];
}

const NO_TURN: Reaction = { noted: [] };

export function faceFor({ topic }: Pick<Subject, 'topic'>): Expression {
  return MANNERS[topic].expression;
}

export function reactionTo(occasion: Occasion, listener: Listener): Reaction {
  const { kind, subjects, seed } = occasion;
  const { audience, hearings, talk, hasJustHeard, isAlone } = listener;
  const [first] = subjects;
  if (!first) return NO_TURN;
  const { chance } = MANNERS[first.topic];
  const random = seededRandom(seed);
  // Small talk never comes straight after another remark.
  const wouldChatter = hasJustHeard && kind === 'turn' && chance < OFTEN;
  if (talk === 'silent' || random() >= chance || wouldChatter) return NO_TURN;

  const freshness = new Freshness(hearings);
  const isWanted = talk === 'talkative' || (kind !== 'turn' && kind !== 'hand');
  const subject = isWanted && subjects.find((each) => freshness.allows(poolFor(each, audience)));
  const echo = isAlone ? [ECHO] : [];
  // However often a page is reloaded, it is the same return.
  if (!subject) return kind === 'return' ? NO_TURN : { noted: [...echo, SILENCE] };

  const line = freshness.freshest(poolFor(subject, audience).lines, random());
  const [, text] = line;
  const remark = { id: itemOf(line), topic: subject.topic, text };
  return { remark, noted: [...echo, remark.id] };
}
