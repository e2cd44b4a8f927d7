import { expect, test } from 'vitest';
import { courseDeck, practiceDeck } from '../../../renderer/screens/practice/deck.ts';
import { Sitting } from '../../../renderer/screens/practice/sitting.ts';
import { everyKeepsake } from '../../../renderer/services/keepsakes.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { rankOptions } from '../../../shared/strategy/options.ts';
import { openPage } from '../support/page.ts';

async function answer(sitting: Sitting, how: 'right' | 'wrong') {
  await sitting.give(rankOptions(sitting.exercise.position).at(how === 'right' ? 0 : -1).choice);
  sitting.goOn();
}

async function practise(savePractice) {
  const page = await openPage();
  return new Sitting(
    await practiceDeck({ ...page, bridge: { ...page.bridge, savePractice } } as never),
  );
}

test('Practice ends after five, and says what to remember', async () => {
  const saved = [];
  const sitting = await practise(({ right }) => ok(saved.push(right)));
  for (const how of ['right', 'wrong', 'right', 'right'] as const) await answer(sitting, how);
  expect(sitting.ending).toBeUndefined();
  await answer(sitting, 'right');
  expect(saved).toEqual([true, false, true, true, true]);
  expect(sitting.exercise).toBeUndefined();
  expect(sitting.ending).toMatchObject({ heading: '4 of 5 right', points: [expect.any(String)] });
});

test('an answer that cannot be saved says why, and the sitting goes on', async () => {
  const sitting = await practise(() => refuse('bad-payload'));
  await answer(sitting, 'right');
  expect(sitting.trouble).toBe('bad-payload');
  expect(sitting.exercise.place()).toMatch(/^2 of 5/);
});

test('the course asks again after a wrong answer, and resumes after a restart', async () => {
  const page = await openPage();
  const first = new Sitting(await courseDeck(page));
  await answer(first, 'wrong');
  expect(first.exercise.place()).toBe('Idea 1 of 5 · Try 1 of 2');
  for (let tries = 0; tries < 3; tries++) await answer(first, 'right');

  const again = await openPage({}, page.bridge);
  expect(await everyKeepsake(again)).toContainEqual({
    screen: 'course',
    line: '1 of 5 ideas learnt',
  });
  const second = new Sitting(await courseDeck(again));
  expect(second.exercise.place()).toBe('Idea 2 of 5 · Try 1 of 2');
  for (let tries = 0; tries < 8; tries++) await answer(second, 'right');
  expect(second.ending.points).toHaveLength(5);
  expect((await courseDeck(again)).exercises).toHaveLength(10);
});
