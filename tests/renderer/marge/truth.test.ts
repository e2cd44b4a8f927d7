// These look at all that she might say on each occasion, not only at what she happens to.
import { expect, test } from 'vitest';
import { ASIDES } from '../../../renderer/words/marge/remarks/asides.ts';
import { BY_NAME } from '../../../renderer/words/marge/remarks/by-name.ts';
import { CHALLENGES } from '../../../renderer/words/marge/remarks/challenges.ts';
import { SIMPLE } from '../../../renderer/words/marge/remarks/for-audience.ts';
import { POOLS } from '../../../renderer/words/marge/remarks/index.ts';
import { REVIEWS } from '../../../renderer/words/marge/remarks/reviews.ts';
import { worded } from '../../../renderer/words/marge/remarks/wording.ts';
import { range } from '../../../shared/lists.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { ownersSitting, pubSitting } from './sittings.ts';
import { latestPlay, parFor, truthsOf } from './truths.ts';

const offered = [...range(1, 500).flatMap(ownersSitting), ...range(1, 300).flatMap(pubSitting)]
  .filter(({ occasion }) => occasion.subjects.length > 0)
  .flatMap((instance) => {
    const truths = truthsOf(instance);
    return instance.occasion.subjects.map((subject) => ({
      ...instance,
      subject,
      truth: truths[subject.topic],
    }));
  });

test('every topic of the table comes up', () => {
  // Those of a challenge need its scores, and come up in the tests of duels.
  const atTable = Object.keys(POOLS).filter(
    (topic) => !(topic in ASIDES || topic in REVIEWS || topic in CHALLENGES),
  );
  expect(new Set(offered.map(({ subject }) => subject.topic))).toEqual(new Set(atTable));
});

test('a topic comes up only when it is true', () => {
  const untrue = offered.filter(({ truth }) => !truth);
  expect(untrue.map(({ game, subject }) => `${game.header.id}: ${subject.topic}`)).toEqual([]);
});

test('every figure that she may quote is the true one, and the line still fits', () => {
  const wrong = offered.flatMap(({ game, subject, truth }) => {
    const figures = {
      score: () => latestPlay(game).score,
      target: () => latestPlay(game).target,
      total: () => totalOf(game.hands, OWNER_SEAT),
      par: () => parFor(game),
      count: () => truth,
      name: () => truth,
      you: () => 'Ada',
    };
    return [POOLS[subject.topic].lines, BY_NAME[subject.topic] ?? [], SIMPLE[subject.topic] ?? []]
      .flat()
      .filter((line) => {
        const [, words] = line;
        if (!words.includes('{')) return false;
        const text = worded(line, { ...subject, you: 'Ada' });
        return (
          text.length > 70 || text !== words.replace(/\{(\w+)\}/g, (_, name) => figures[name]())
        );
      });
  });
  expect([...new Set(wrong)]).toEqual([]);
});

test('among several friends, she speaks of their hands only for a shut box or what a round settles', () => {
  const ofFriends = offered.filter(
    ({ game, subject }) => game.header.seats.length > 2 && subject.topic.startsWith('your-'),
  );
  expect(new Set(ofFriends.map(({ subject }) => subject.topic))).toEqual(
    new Set(['your-shut-box']),
  );
});

test('a milestone is a round number', () => {
  const counts = offered.flatMap(({ subject }) =>
    subject.topic.endsWith('milestone') ? subject.count : [],
  );
  expect(new Set(counts)).toEqual(new Set([10, 25, 100]));
});
