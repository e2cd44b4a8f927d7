import type { Expression } from '../../words/marge/expression.ts';
import { ASIDES } from '../../words/marge/remarks/asides.ts';
import type { Line } from '../../words/marge/remarks/pool.ts';
import { worded } from '../../words/marge/remarks/wording.ts';
import type { Heard } from '../heard/heard.ts';
import { Freshness, itemOf } from './freshness.ts';

export interface Aside {
  readonly text: string;
  readonly expression: Expression;
}

const EVERY_ASIDE = new Map<Line, Expression>(
  Object.values(ASIDES).flatMap(({ expression, lines }) => lines.map((line) => [line, expression])),
);

/** Her answer to a tap on the shoulder. Spoken to, she always answers. */
export async function answerTap(heard: Heard): Promise<Aside> {
  await heard.ready();
  const line = new Freshness(heard.known ?? {}).freshest([...EVERY_ASIDE.keys()], Math.random());
  heard.add(itemOf(line));
  return { text: worded(line, {}), expression: EVERY_ASIDE.get(line) ?? 'pleased' };
}
