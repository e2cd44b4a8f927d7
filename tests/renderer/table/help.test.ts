import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { wasHelped } from '../../../shared/rules/game.ts';
import { LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { MATCH, perfectGame, rolling, SOLO } from '../../shared/known-games.ts';
import { answered } from '../support/clock.ts';
import { restart, sitDown } from '../support/table.ts';

const RANDOM = { ...SOLO, dice: { kind: 'random', code: '0'.repeat(32) } };

async function reviewLines(player) {
  player.playUntil();
  await answered();
  return summaryOf(player.page, player.game);
}

describe('the odds', () => {
  test('turned off before the first roll are no help, and the Review says so', async () => {
    const player = await sitDown(RANDOM, { odds: true });
    player.page.preferences.set({ odds: false });
    expect(await reviewLines(player)).toContain(
      'Help showed only with nothing to choose, so it counts as unaided.',
    );
    expect(wasHelped(player.game)).toBe(false);
  });

  test('turned off with the dice in the air are no help either', async () => {
    const player = await sitDown(RANDOM, { odds: true });
    player.table.next();
    player.page.preferences.set({ odds: false });
    player.playUntil();
    expect(wasHelped(player.game)).toBe(false);
  });

  test('showing at a choice are help, and the Review counts it', async () => {
    const player = await sitDown(RANDOM);
    player.next();
    player.page.preferences.set({ odds: true });
    player.page.preferences.set({ odds: false });
    expect(await reviewLines(player)).toContain('With help on 1 choice, it sets no personal best.');
  });

  test('are noted once at each of a person’s decisions, and never at Marge’s', async () => {
    const player = await sitDown(MATCH, { odds: true });
    player.playUntil();
    const noted = (seat) =>
      new Set(
        player.game.hands
          .filter((hand) => hand.seat === seat)
          .flatMap(({ turns }) => turns.map(({ rollHelp }) => rollHelp.length)),
      );
    expect([noted(1), noted(2)]).toEqual([new Set([1]), new Set([0])]);
  });
});

describe('the warning that help has a cost', () => {
  const UNTOLD = { lessonsLearnt: [] };
  const [firstRoll] = perfectGame(RANDOM).actions;

  test.each([
    ['a hint', ({ table }) => table.hint(), ['roll', 'hint']],
    ['the odds', ({ page }) => page.preferences.set({ odds: true }), ['roll', 'odds']],
    ['the tutor', ({ page }) => page.preferences.set({ tutor: true }), ['roll']],
  ])('comes before %s, which a no leaves unused, and comes once', async (_, ask, withHelp) => {
    for (const isWanted of [false, true]) {
      const player = await sitDown(RANDOM, UNTOLD, [firstRoll]);
      const { questions, preferences } = player.page;
      ask(player);
      expect(questions.current.body).toMatch(/no personal best.*mats for skill/);
      expect([await player.stored(), player.table.showsOdds]).toEqual([['roll'], false]);
      questions.answer(isWanted);
      await answered();
      expect(await player.stored()).toEqual(isWanted ? withHelp : ['roll']);
      if (!isWanted) expect(preferences.settings).toMatchObject({ odds: false, tutor: false });

      const later = await restart(player);
      ask(later);
      expect([later.page.questions.current, await later.stored()]).toEqual([undefined, withHelp]);
    }
  });

  test('waits for a game that has something to lose', async () => {
    const { page, table } = await sitDown(SOLO, { ...UNTOLD, odds: true });
    expect([page.questions.current, table.showsOdds]).toEqual([undefined, true]);
    const next = await sitDown(RANDOM, { ...UNTOLD, odds: true });
    expect([next.page.questions.current?.answers, next.game.actions]).toEqual([
      expect.anything(),
      [],
    ]);
  });
});

test('a hint with nothing to choose says so, and is not recorded', async () => {
  const player = await sitDown(SOLO);
  player.table.hint();
  expect([player.prompt, player.game.actions]).toEqual([
    expect.stringContaining('There is nothing to choose yet.'),
    [],
  ]);
});

test('the tutor lets the player think again, or shows the better move', async () => {
  const player = await sitDown(SOLO, { tutor: true }, [rolling(4, 6)]);
  player.shut(4, 6);
  player.table.answerTutor('think');
  expect(player.prompt).toContain('Selected 0 of 10.');
  for (const move of [[1, 9], [3]]) {
    player.shut(...move);
    player.next();
  }
  player.shut(2, 4, 5);
  player.table.answerTutor('show');
  expect(player.page.said.at(-1)).toMatch(/^Hint: Shut 5\s\+\s6\./);
  expect(player.box.marked).toBe(tiles(5, 6));
  expect((await player.stored()).join(' ')).toBe('roll tutor shut roll shut roll tutor hint');
});

describe('the first-game tips', () => {
  test('explain the game before the one die, which the little box offers from the start', async () => {
    const player = await sitDown({ ...SOLO, rules: LITTLE_BOX }, { lessonsLearnt: [] });
    expect([player.model.lessons.current, player.table.diceAllowed]).toEqual(['roll', [1, 2]]);
    player.next();
    player.shut(4, 6);
    expect(player.model.lessons.text).toMatch(/^You may always roll one die/);
  });

  test('come a line at a time, and only once', async () => {
    const player = await sitDown(SOLO, { lessonsLearnt: [] });
    const tips = [player.model.lessons.current];
    for (const press of [() => player.next(), () => player.shut(1, 9), () => player.next()]) {
      press();
      tips.push(player.model.lessons.current);
    }
    expect(tips).toEqual(['roll', 'select', undefined, undefined]);
  });

  test.each([
    ['before a roll', () => {}, 'roll'],
    ['with a roll showing', (player) => player.next(), 'select'],
    ['in the middle of a hand', (player) => (player.next(), player.shut(1, 9)), 'roll'],
  ])('show at once when asked for again %s', async (_, reach, tip) => {
    const player = await sitDown(SOLO);
    reach(player);
    expect(player.model.lessons.current).toBeUndefined();
    player.page.preferences.set({ lessonsLearnt: [] });
    expect(player.model.lessons.current).toBe(tip);
  });
});

test('a tip that a hint has covered is not counted as learnt', async () => {
  const player = await sitDown(SOLO, { lessonsLearnt: ['roll'] }, [rolling(4, 6)]);
  player.table.hint();
  player.shut(1, 9);
  player.next();
  expect(player.model.lessons.current).toBe('select');
});

test('help on a given code is told too', async () => {
  const player = await sitDown(SOLO, {}, [rolling(4, 6), { kind: 'hint' }]);
  expect(await reviewLines(player)).toContain('You had help on 1 choice.');
});
