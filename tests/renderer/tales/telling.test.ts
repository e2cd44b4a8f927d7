import { expect, test } from 'vitest';
import { TaleTelling } from '../../../renderer/screens/table/talk/tale-telling.ts';
import { makeServices } from '../../../renderer/services/index.ts';
import { TALE_NOTICED_MS } from '../../../renderer/services/play/pace.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { range } from '../../../shared/lists.ts';
import { refuse } from '../../../shared/result.ts';
import { MATCH } from '../../shared/known-games.ts';
import { storeBridge } from '../support/bridge.ts';
import { HandClock } from '../support/clock.ts';

/** The result of a numbered match, in a page that has only just started on the store. */
async function resultOf(match: number, bridge) {
  const clock = new HandClock();
  const services = makeServices(bridge, clock);
  const said = [];
  services.announcer.say = (text) => void said.push(text);
  const telling = new TaleTelling(services, MATCH.id.slice(0, -2) + (10 + match));
  await telling.choose();
  const show = (milliseconds = TALE_NOTICED_MS) => {
    telling.setInView(true);
    clock.advance(milliseconds);
    telling.setInView(false);
    return telling.tale;
  };
  return { telling, show, clock, said, services };
}

test('one tale follows each match, in order across restarts, until the story ends', async () => {
  const bridge = storeBridge();
  const told = [];
  for (const match of range(0, TALES.length)) told.push((await resultOf(match, bridge)).show());
  expect(told).toEqual([...TALES, undefined]);
});

test('coming back to a match shows its own tale, quietly, and uses up no other', async () => {
  const bridge = storeBridge();
  for (const match of [1, 2]) (await resultOf(match, bridge)).show();
  for (const match of [1, 2, 2, 1]) {
    const { show, said } = await resultOf(match, bridge);
    expect(show()).toBe(TALES[match - 1]);
    expect(said).toEqual([]);
  }
  expect((await resultOf(3, bridge)).telling.tale).toBe(TALES[2]);
});

test('a tale that was never in view, or only flashed by, waits for the next match', async () => {
  const bridge = storeBridge();
  (await resultOf(1, bridge)).clock.runOut();
  const { show, clock } = await resultOf(2, bridge);
  show(TALE_NOTICED_MS - 1);
  expect(clock.pendingTimers).toBe(0);
  expect((await resultOf(3, bridge)).telling.tale).toBe(TALES[0]);
});

test('a screen reader is told the whole tale once, however often it is redrawn', async () => {
  const { telling, show, clock, said } = await resultOf(1, storeBridge());
  telling.setInView(true);
  show();
  show();
  expect(said).toEqual([expect.stringContaining(TALES[0].paragraphs.join(' '))]);
  expect(clock.pendingTimers).toBe(0);
});

test('when she is silent she volunteers none, and one that is asked for is heard', async () => {
  const bridge = storeBridge();
  const { telling, services } = await resultOf(1, bridge);
  const volunteers = (talk) => (services.preferences.set({ talk }), telling.isVolunteered);
  expect(['talkative', 'quiet', 'silent'].map(volunteers)).toEqual([true, true, false]);
  telling.markHeard();
  expect((await resultOf(2, bridge)).telling.tale).toBe(TALES[1]);
});

test('if the store cannot say what was heard, she does not begin again', async () => {
  const bridge = { ...storeBridge(), readHeard: async () => refuse('busy') };
  expect((await resultOf(1, bridge)).show()).toBeUndefined();
});
