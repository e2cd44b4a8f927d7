import type { Audience } from '../../words/audience.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { ASIDES } from '../../words/marge/remarks/afterwards.ts';
import { poolFor } from '../../words/marge/remarks/for-audience.ts';
import type { Line } from '../../words/marge/remarks/pool.ts';
import type { Heard } from '../heard/heard.ts';
import { Freshness, itemOf } from './freshness.ts';

export interface Aside {
  readonly text: string;
  readonly expression: Expression;
}

const TOPICS = Object.keys(ASIDES) as (keyof typeof ASIDES)[];

/** Her answer to a tap on the shoulder. Spoken to, she always answers. */
export async function answerTap(heard: Heard, audience: Audience): Promise<Aside> {
  await heard.ready();
  const asides = new Map<Line, Expression>(
    TOPICS.map((topic) => poolFor({ topic }, audience)).flatMap(({ expression, lines }) =>
      lines.map((line) => [line, expression]),
    ),
  );
  const line = new Freshness(heard.known ?? {}).freshest([...asides.keys()], Math.random());
  heard.add(itemOf(line));
  const [, text] = line;
  return { text, expression: asides.get(line) ?? 'pleased' };
}
