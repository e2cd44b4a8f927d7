// These look at all that she might say on each occasion, not only at what she happens to.
import { expect, test } from 'vitest';
import { ASIDES, REVIEWS } from '../../../renderer/words/marge/remarks/afterwards.ts';
import { CHALLENGES } from '../../../renderer/words/marge/remarks/by-game.ts';
import { MANNERS } from '../../../renderer/words/marge/remarks/index.ts';
import { range } from '../../../shared/lists.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { promisedTo } from './pools.ts';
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
  const atTable = Object.keys(MANNERS).filter(
    (topic) => !(topic in ASIDES || topic in REVIEWS || topic in CHALLENGES),
  );
  expect(new Set(offered.map(({ subject }) => subject.topic))).toEqual(new Set(atTable));
});

test('a topic comes up only when it is true', () => {
  const untrue = offered.filter(({ truth }) => !truth);
  expect(untrue.map(({ game, subject }) => `${game.header.id}: ${subject.topic}`)).toEqual([]);
});

test('she is given every figure that translators are promised, and it is the true one', () => {
  const wrong = offered.flatMap(({ game, subject, truth }) => {
    const figures = {
      score: () => latestPlay(game).score,
      target: () => latestPlay(game).target,
      total: () => totalOf(game.hands, OWNER_SEAT),
      par: () => parFor(game),
      count: () => truth,
      name: () => truth,
    };
    return promisedTo(`remark-${subject.topic}`)
      .filter((name) => name !== 'you')
      .filter((name) => subject[name] === undefined || subject[name] !== figures[name]())
      .map((name) => `${subject.topic}: ${name}`);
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
