import { expect, onTestFinished, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { isScored } from '../../../renderer/screens/table/play/shown.ts';
import { dailyToShare, duelVerdict } from '../../../renderer/words/table/duel.ts';
import { resultOf } from '../../../renderer/words/table/narration.ts';
import { challengeNews } from '../../../renderer/words/table/results.ts';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { refuse } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { speak } from '../../catalogues.ts';
import { answered } from '../support/clock.ts';
import { paste, storeDaily, TODAY } from '../support/duels.ts';
import { NO_TIPS, openPage } from '../support/page.ts';
import { Player, restart } from '../support/table.ts';

const HOUR = 3_600_000;
const HERS = [9, 7, 17, 0, 5];

async function sitDownAt(start, talk = 'silent') {
  const page = await openPage({ ...NO_TIPS, talk } as never);
  await start(page);
  return new Player(page);
}

/** Perfect play scores 10, 7, 18, 6 and 14 on this code. */
const challenged = (scores, name?, talk?) =>
  sitDownAt((page) => paste(page, challengeLine(CLASSIC, 'marge1962', scores, name)), talk);

async function finish(player) {
  player.playUntil(() => player.game.status === 'finished' && isScored(player.table.shown));
  await answered();
  player.playUntil();
  await answered();
  const { game, page, table, model } = player;
  const summary = await summaryOf(page, game, table.duel);
  const total = totalOf(game.hands, 1);
  const lines = [...table.duel.challenges.map((card) => challengeNews(total, card)), ...summary];
  const { news, sharing } = model.result;
  return {
    lines,
    news: news && 'text' in news ? { text: news.text() } : news,
    sharing,
    ...resultOf(game, table.duel),
  };
}

test('a rival’s score is told as the player’s own is chalked up, and never sooner', async () => {
  const player = await challenged([12, 0, 21, 8, 15]);
  expect(player.prompt).toBe('Your turn to roll. A challenge: beat 56. Classic rules.');
  const told = () => player.page.said.flatMap((line) => /Your rival (?:sc|sh).*/.exec(line) ?? []);
  player.playUntil(() => {
    expect(told()).toHaveLength(player.table.shown.chalked.hands.filter(isOver).length);
    expect(player.prompt.includes('rival')).toBe(isScored(player.table.shown));
    return false;
  });
  expect(told()).toEqual([
    'Your rival scored 12. You lead, 10 to 12.',
    'Your rival shut the box. Your rival leads, 12 to 17.',
    'Your rival scored 21. Your rival leads, 33 to 35.',
    'Your rival scored 8. You are level at 41.',
    'Your rival scored 15. Challenge won. Total 55.',
  ]);
});

test.each([
  [12, 'Challenge won', 'You beat the challenge of 56.', true],
  [11, 'Challenge tied', 'You tied the challenge of 55.', false],
  [10, 'Challenge lost', 'The challenge of 54 stands.', false],
])(
  'a last score of %i ends in “%s”, after a restart too',
  async (last, heading, line, isCheered) => {
    const first = await challenged([11, 11, 11, 11, last]);
    first.next();
    const player = await restart(first);
    expect(player.table.duel.rivals[0].scores).toEqual([11, 11, 11, 11, last]);
    expect(await finish(player)).toMatchObject({ heading, figures: 'Total 55', lines: [line] });
    expect(player.page.sounded.flat().some((cue) => cue['kind'] === 'win')).toBe(isCheered);
  },
);

test.each([
  [12, 'You beat Ada', 'You beat Ada’s 56.', 'rival-beaten'],
  [11, 'You tied with Ada', 'You tied with Ada on 55.', 'rival-level'],
  [10, 'Ada beat you', 'Ada beat you, with 54.', 'rival-ahead'],
])('against a name, a last score of %i ends in “%s”', async (last, heading, line, topic) => {
  const player = await challenged([11, 11, 11, 11, last], 'Ada', 'talkative');
  expect(player.prompt).toContain(`A challenge from Ada: beat ${44 + last}.`);
  expect(await finish(player)).toMatchObject({
    heading,
    caption: `Total 55, to Ada’s ${44 + last}`,
    lines: [line],
    sharing: { answering: { name: 'Ada' } },
  });
  expect(player.page.said.join()).toContain('Ada scored 11. You lead, 10 to 11.');
  expect(player.model.marge.remark).toMatchObject({ topic, text: expect.stringContaining('Ada') });
});

test.each([
  ['Ada', 'Ada'],
  ['Marge', 'Marge (friend)'],
  [undefined, undefined],
])('Marge greets a challenge from %s by name, once she has met the player', async (name, said) => {
  const line = challengeLine(CLASSIC, 'pub66', [1, 2, 3, 4, 5], name);
  const { model } = await sitDownAt(async (page) => {
    await storeDaily(page, TODAY - 1);
    await paste(page, line);
  }, 'talkative');
  await answered();
  expect(model.marge.remark.topic === 'rival-welcome').toBe(said !== undefined);
  expect(model.marge.remark.text).toContain(said ?? ' ');
});

test('the daily box is played against Marge, and its copy has the five rounds', async () => {
  const player = await sitDownAt(({ launcher }) => launcher.openDaily());
  player.playUntil(() => isScored(player.table.shown));
  expect(player.prompt).toContain(`Marge scored ${HERS[0]}. You are level at ${HERS[0]}.`);
  const { heading, sharing } = await finish(player);
  expect(heading).toBe('Par, level with Marge');
  expect(player.model.result.isWin).toBe(true);
  expect(sharing.dailyResult().split('\n')).toEqual([
    'Shut the Box, daily box 2025-06-01: par, level with Marge!',
    'Days at par or better: 1 of 1. Streak: 1 day.',
    `Me: ${HERS.join(' + ')} = 38`,
    `Marge: ${HERS.join(' + ')} = 38`,
  ]);
});

test.each([
  [3, '2 under par, by luck'],
  [9, '4 over par'],
])('a daily box that ends on %i, to her 5, is %s', (last, verdict) => {
  const rivals = [{ opponent: undefined, total: 38, scores: HERS }];
  expect(duelVerdict({ occasion: 'daily', rivals, challenges: [] }, 33 + last)).toBe(verdict);
  const own = [...HERS.slice(0, 4), last];
  expect(dailyToShare({ day: TODAY, own, hers: HERS, wasHelped: true } as never)).toContain(
    `2025-06-01: ${verdict}. Played with help.\nMe: `,
  );
});

test.each(Object.keys(LANGUAGES))(
  'a result that is copied in %s is known by its shape',
  (language) => {
    onTestFinished(() => speak('en'));
    speak(language as never);
    const texts = [3, 5, 9].map((last) =>
      dailyToShare({ day: TODAY, own: [...HERS.slice(0, 4), last], hers: HERS } as never),
    );
    speak('en');
    for (const [opening, ...scores] of texts.map((text) => text.split('\n')))
      for (const part of [opening, scores.join('\n')])
        expect(parseEntry(part)).toEqual(refuse('daily-result'));
  },
);

test.each([
  'Shut the Box, boîte du jour 2025-06-01\u202F: 4 au-dessus du par.',
  'Moi\u202F: 9 + 7 + 17 + 0 + 9 = 42\nMarge\u202F: 9 + 7 + 17 + 0 + 5 = 38',
])('no word of a copied result is relied on: %s', (text) => {
  expect(parseEntry(text)).toEqual(refuse('daily-result'));
});

test('a copied result of either version is known for one, whole or by its scores alone', () => {
  const record = { atPar: 3, days: 4 };
  const results = [
    dailyToShare({ day: TODAY, own: HERS, hers: HERS, record, streak: 2 } as never),
    'Shut the Box, daily box 2025-06-01: 38 (par 38). Streak: 1 day.\nMe: 9 + 7 + 17 + 0 + 5\nMarge: 9 + 7 + 17 + 0 + 5\nI tied with Marge.',
  ];
  for (const text of results.flatMap((whole) => [whole, whole.slice(whole.indexOf('Me:'))]))
    expect(parseEntry(text)).toEqual(refuse('daily-result'));
});

test('a daily box that is finished after midnight keeps its streak', async () => {
  const player = await sitDownAt(async (page) => {
    await storeDaily(page, TODAY - 1);
    await page.launcher.openDaily();
  });
  player.next();
  player.page.clock.advance(11 * HOUR + 60_000);
  expect(player.page.clock.today()).toBe(TODAY + 1);
  expect((await finish(player)).lines).toEqual(['Days at par or better: 2 of 2. Streak: 2 days.']);
});

test('a late box says that it is late, and claims no streak', async () => {
  const { lines, sharing } = await finish(
    await sitDownAt(({ launcher }) => launcher.openDaily(TODAY - 1)),
  );
  expect(lines[0]).toBe('Days at par or better: 1 of 1. Played late, so not for the streak.');
  expect(sharing.dailyResult()).toMatch(/^Shut the Box, daily box 2025-05-31: .*! Played late\.\n/);
});

test('a challenge on today’s code has both rivals, and adds to the streak', async () => {
  const line = challengeLine(CLASSIC, dailyCode(TODAY), [9, 9, 9, 9, 9]);
  const player = await sitDownAt((page) => paste(page, line));
  player.playUntil(() => isScored(player.table.shown));
  expect(player.prompt).toContain(
    `Your rival scored 9. Totals: You ${HERS[0]}, Marge ${HERS[0]}, Rival 9.`,
  );
  expect(await finish(player)).toMatchObject({
    caption: 'Total 38, to Marge’s 38',
    news: { text: 'You beat the challenge of 45.' },
    lines: ['You beat the challenge of 45.', 'Days at par or better: 1 of 1. Streak: 1 day.'],
  });
});
