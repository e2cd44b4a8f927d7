// Her one line on a Review. It is a note in the margin, so a game always gets the same one.
import { seededRandom } from '../../../shared/seeded-random.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { Fortune } from '../../../shared/strategy/fortune.ts';
import { GROWN_UP } from '../../words/audience.ts';
import type { Expression } from '../../words/marge/expression.ts';
import type { REVIEWS } from '../../words/marge/remarks/afterwards.ts';
import { poolFor } from '../../words/marge/remarks/for-audience.ts';
import type { LineFacts } from '../../words/marge/remarks/pool.ts';
import { choiceTitle } from '../../words/names.ts';
import { pick } from './freshness.ts';

type Topic = keyof typeof REVIEWS;

/** What a Review has found, from one seat's side. */
export interface Findings {
  readonly fortune: Fortune;
  /** Whether the game was played to its end, with choices to make and no help in making them. */
  readonly isFairTest: boolean;
  /** Costliest first. */
  readonly lapses: readonly {
    readonly round: number;
    readonly best: Choice;
    readonly isCostly: boolean;
  }[];
  /** The seat's unluckiest roll, if any was unlucky. */
  readonly worstRoll: { readonly round: number; readonly roll: number } | undefined;
}

export interface ReviewNote {
  readonly topic: Topic;
  readonly expression: Expression;
  readonly text: string;
}

type Subject = LineFacts & { readonly topic: Topic };

function ofLuck({ fortune, worstRoll }: Findings): Subject[] {
  const luck = { topic: `review-${fortune}` } as const;
  return fortune === 'unkind' && worstRoll
    ? [luck, { topic: 'review-cruel-roll', ...worstRoll }]
    : [luck];
}

function bestOf(choice: Choice): LineFacts {
  if (choice.kind === 'dice') return { best: choice.count === 1 ? 'one-die' : 'two-dice' };
  return { best: 'tiles', tiles: choiceTitle(choice) };
}

function subjectsOf(findings: Findings | undefined): Subject[] {
  if (!findings) return [{ topic: 'review-of-nothing' }];
  const { fortune, isFairTest, lapses } = findings;
  const [dearest, next] = lapses;
  if (dearest?.isCostly) {
    const topic = isFairTest && !next?.isCostly ? 'review-one-lapse' : 'review-dearest';
    const lapse = { topic, round: dearest.round, ...bestOf(dearest.best) } as const;
    return fortune === 'even' ? [lapse] : [lapse, ...ofLuck(findings)];
  }
  if (!isFairTest) return ofLuck(findings);
  if (dearest) return [{ topic: 'review-slips' }, ...ofLuck(findings)];
  return [{ topic: fortune === 'unkind' ? 'review-hard-done-by' : 'review-flawless' }];
}

/** There are no findings until a round has been finished. */
export function reviewNote(
  findings: Findings | undefined,
  seed: string,
  isChild: boolean,
): ReviewNote {
  const random = seededRandom(seed);
  const subject = pick(subjectsOf(findings), random());
  const { expression, lines } = poolFor(subject, { ...GROWN_UP, isChild });
  const [, text] = pick(lines, random());
  return { topic: subject.topic, expression, text };
}
