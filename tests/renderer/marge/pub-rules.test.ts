// Among friends, and when real dice are taken back, through the real table and store.
import { describe, expect, test } from 'vitest';
import { NEWS } from '../../../renderer/words/marge/remarks/afterwards.ts';
import { RIVALRY } from '../../../renderer/words/marge/remarks/on-arrival.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { KNOCKOUT } from '../../../shared/formats/index.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { friends, HAND_OF, MATCH, onOwnDice, SOLO } from '../../shared/known-games.ts';
import { numbered, Pub, type Visit } from './visits.ts';

function withMarge(...names: string[]): GameHeader {
  const header = friends(...names);
  return { ...header, seats: header.seats.toSpliced(1, 0, opponentSeat('chatty')) };
}

function shutTheBox(visit: Visit) {
  for (const deed of HAND_OF[0]) {
    if (deed.kind === 'roll') visit.enter(...deed.dice);
    else if (deed.kind === 'shut') visit.shut(...listTiles(deed.tiles));
  }
}

describe('dealt in by friends', () => {
  test('she has the first word and the last, and none of the owner’s affairs', async () => {
    const pub = new Pub();
    await (await pub.visit(MATCH)).rollAndQuit();
    const header = numbered({ ...withMarge('Ada', 'Bo'), format: KNOCKOUT }, 2);
    const { topics } = await (await pub.visit(header, 40 * DAY_MS)).playOut();
    expect(topics[0]).toMatch(/^(crowd|knockout)-welcome$/);
    expect(topics.at(-1)).toMatch(/-game$|^my-(knockout|last-place)$/);
    expect(topics.filter((topic) => topic in NEWS || topic in RIVALRY)).toEqual([]);
  });

  test('she cheers a shut box by name, and does not take a friend for herself', async () => {
    const visit = await new Pub().visit(onOwnDice(withMarge('Marge', 'Bo')));
    shutTheBox(visit);
    expect(visit.remarks.at(-1)).toMatchObject({
      topic: 'friends-shut-box',
      text: expect.stringContaining('Marge (friend)'),
    });
  });
});

describe('when a roll is taken back', () => {
  test('what she said of it goes, and she can speak of the box that is shut instead', async () => {
    const visit = await new Pub().visit(onOwnDice(SOLO));
    const { marge } = visit.model;
    shutTheBox(visit);
    const cheer = marge.remark;
    expect(cheer.topic).toBe('your-first-box');

    visit.table.entry.takeBack();
    expect([undefined, 'take-back']).toContain(marge.remark?.topic);
    expect(marge.demeanour.expression).toBe('wry');

    visit.enter(4, 5);
    visit.shut(1, 2, 6);
    expect(marge.remark.topic).toBe('your-first-box');
    expect(marge.remark.id).not.toBe(cheer.id);
  });

  test('she remarks on it once, however many go', async () => {
    const visit = await new Pub().visit(onOwnDice(SOLO));
    shutTheBox(visit);
    while (visit.table.entry.canTakeBack) visit.table.entry.takeBack();
    expect(visit.topics.filter((topic) => topic === 'take-back')).toHaveLength(1);
  });
});
