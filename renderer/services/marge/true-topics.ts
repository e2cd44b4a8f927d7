import type { Topic } from '../../words/marge/remarks/index.ts';

/** Takes each topic with whether it holds, and keeps those that do. */
export function trueTopics(candidates: readonly (readonly [Topic, boolean])[]): Topic[] {
  return candidates.filter(([, holds]) => holds).map(([topic]) => topic);
}
