import { expect, test } from 'vitest';
import { PASSAGE_GAP_MS, Passages } from '../../../renderer/services/announcing/passages.ts';
import { HandClock } from '../support/clock.ts';

function listen(frameMs = 0) {
  const clock = new HandClock();
  const heard: [number, string][] = [];
  const passages = new Passages(clock, (text, onDrawn) => {
    heard.push([clock.elapsed, text]);
    return clock.after(frameMs, onDrawn);
  });
  return { clock, heard, passages };
}

test('lines said together are spoken at once, as one passage', () => {
  const { clock, heard, passages } = listen();
  passages.add('Marge shuts 9.');
  passages.add('Marge says: Tidy.');
  clock.runOut();
  expect(heard).toEqual([[0, 'Marge shuts 9. Marge says: Tidy.']]);
});

test('lines that follow closely wait for the gap, and nothing ticks afterwards', () => {
  const { clock, heard, passages } = listen();
  for (const line of ['One.', 'Two.', 'Three.']) {
    passages.add(line);
    clock.advance(10);
  }
  clock.advance(2 * PASSAGE_GAP_MS);
  expect(heard).toEqual([
    [0, 'One.'],
    [PASSAGE_GAP_MS, 'Two. Three.'],
  ]);
  expect(clock.pendingTimers).toBe(0);
});

test('the gap counts from the end of a slow frame', () => {
  const { clock, heard, passages } = listen(1000);
  passages.add('One.');
  clock.advance(10);
  passages.add('Two.');
  clock.runOut();
  expect(heard.at(-1)).toEqual([1000 + PASSAGE_GAP_MS, 'Two.']);
});

test('stopping drops what is waiting', () => {
  const { clock, heard, passages } = listen();
  passages.add('Never heard.');
  passages.stop();
  passages.add('Heard.');
  clock.runOut();
  expect(heard).toEqual([[0, 'Heard.']]);
});
