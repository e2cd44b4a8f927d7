import { expect, test } from 'vitest';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { LEAD, reply, SCORE } from '../../../shared/rules/goal.ts';
import { positionFromKey, positionKey } from '../../../shared/strategy/position-keys.ts';

test.each([
  ['9-tiles/reply8/47/7', reply(8), 7],
  ['9-tiles/reply0/47/7', reply(0), 7],
  ['9-tiles/lead/47/10', LEAD, 10],
  ['9-tiles/score/47/dice', SCORE, null],
])('the key %s names its position', (key, goal, roll) => {
  const position = { rules: CLASSIC, goal, open: tiles(1, 2, 3, 4, 6), roll };
  expect(positionKey(position)).toBe(key);
  expect(positionFromKey(key)).toEqual(position);
});

test.each([
  ['nothing in it', ''],
  ['unknown rules', '11-tiles/score/47/7'],
  ['a goal that no game has', '9-tiles/shut/47/7'],
  ['a second spelling', '9-tiles/reply08/47/7'],
  ['a score to beat that no hand can make', '9-tiles/reply46/47/7'],
  ['a tile that the box lacks', '9-tiles/score/1023/7'],
  ['an impossible roll', '9-tiles/score/511/13'],
  ['only one move', '9-tiles/score/511/2'],
  ['no choice of dice', '9-never/score/47/dice'],
])('a key with %s names no position', (_, key) => {
  expect(positionFromKey(key)).toBeUndefined();
});
