import { describe, expect, test } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { FIRST_PERSON, unnamedPerson } from '../../../shared/household/people.ts';
import { total } from '../../../shared/rules/dice.ts';
import { wasHelped } from '../../../shared/rules/game.ts';
import { friendSeat, type Deed, type GameHeader } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { scoresOf } from '../../../shared/rules/scores.ts';
import { fits, listTiles, moves, NO_TILES, tiles } from '../../../shared/rules/tiles.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { defaultSettings, type Settings } from '../../../shared/settings.ts';
import {
  friends,
  HAND_OF,
  MATCH,
  onOwnDice,
  rolling,
  shutting,
  SOLO,
} from '../../shared/known-games.ts';
import { batchingBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { openPage } from '../support/page.ts';
import { restart, sitDown, type Player } from '../support/table.ts';

const OWN = onOwnDice(SOLO);
const ON = { ownSums: true };
const EVERY_AID = {
  markOutOfPlay: true,
  liftOnlyMove: true,
  shutWhenExact: true,
  odds: true,
  tutor: true,
};
const QUESTION = 'Which tiles make your roll? Or are you stuck?';
const TWO_SHUT = [rolling(1, 1), shutting(2)];
const FOUR_ROUNDS = range(1, 4).flatMap(() => HAND_OF[43]);

/** With the 2 shut, a double one has no move, and leaves 43. */
async function stuck(earlier: Deed[] = [], header = OWN, settings: Partial<Settings> = {}) {
  const player = await sitDown(header, { ...ON, ...settings }, [...earlier, ...TWO_SHUT]);
  player.enter(1, 1);
  return player;
}

async function rolled(settings: Partial<Settings> = ON) {
  const player = await sitDown(OWN, settings);
  player.enter(3, 4);
  return player;
}

const chalked = ({ table }: Player) => scoresOf(table.shown.chalked.hands, 1);

describe('a roll', () => {
  test('is not added up, and nor are the tiles picked, whatever aids are on', async () => {
    const player = await rolled({ ...ON, ...EVERY_AID });
    expect([player.prompt, player.page.said.at(-1)]).toEqual([QUESTION, 'You roll 3 and 4.']);
    expect(player.box).toMatchObject({ idle: NO_TILES, hidesTotal: true });
    for (const tile of [2, 5]) player.table.toggle(tile);
    player.page.clock.runOut();
    expect(player.page.said.at(-1)).toBe('You’ve picked 2 and 5.');
    expect([player.table.stage, player.table.showsOdds]).toEqual(['to-shut', false]);
    player.next();
    expect(await player.stored()).toEqual(['roll', 'own-sums', 'shut']);
  });

  test('gets a second go, and then its pips counted out, after which the table adds up', async () => {
    const player = await rolled();
    const { table, page } = player;
    player.next();
    expect(player.prompt).toContain('First pick some tiles');
    player.shut(1, 5);
    expect(page.said.at(-1)).toBe('Not quite: 1 and 5 don’t make it. Have another go.');
    expect([table.selection.tiles, table.sums.dialog]).toEqual([NO_TILES, undefined]);
    table.sayStuck();
    expect(table.sums.dialog).toBe('count-out');
    table.sums.goOn();
    expect(player.prompt).toBe('Shut tiles that add up to 7. Selected 0 of 7.');
    expect(player.box).toMatchObject({ idle: tiles(8, 9), hidesTotal: false });
    player.shut(6);
    player.shut(1);
    expect(await player.stored()).toEqual(['roll', 'own-sums', 'wrong-shut', 'stuck', 'shut']);
    expect(wasHelped(player.game)).toBe(false);
    player.enter(2, 2);
    expect(player.prompt).toBe(QUESTION);
  });

  test('is counted out for the asking, in place of a hint, and that is no help', async () => {
    const player = await stuck();
    player.table.hint();
    expect([player.table.sums.dialog, wasHelped(player.game)]).toEqual(['count-out', false]);
    player.table.sums.goOn();
    expect(player.table.sums.dialog).toBe('score');
  });
});

describe('a score', () => {
  test('is chalked only once it is given, and a slip leaves it as it was', async () => {
    const player = await stuck();
    const { table, page } = player;
    table.sayStuck();
    expect([table.stage, table.sums.dialog]).toEqual(['to-score', 'score']);
    table.sums.goOn();
    expect(table.sums.dialog).toBeUndefined();
    player.next();
    for (const typed of ['', 'many', '41']) table.sums.giveScore(typed);
    expect(page.said.at(-1)).toBe('Not quite: it isn’t 41. Have another go.');
    expect([chalked(player), table.sums.dialog]).toEqual([[], 'score']);
    table.sums.giveScore('٤٣');
    expect(player.prompt).toMatch(/^That’s right! No open tiles make 2\. You score 43\./);
    expect([chalked(player), table.stage]).toEqual([[43], 'round-over']);
  });

  test('is counted out after two slips, without praise', async () => {
    const player = await stuck();
    const { sums } = player.table;
    sums.sayStuck();
    for (const typed of ['1', '2']) sums.giveScore(typed);
    expect([chalked(player), sums.dialog]).toEqual([[], 'count-out']);
    sums.goOn();
    expect([chalked(player), player.prompt]).toEqual([[43], expect.stringMatching(/^No open/)]);
  });

  test('is read as digits, where the rules say so', async () => {
    const player = await stuck([], {
      ...onOwnDice(MATCH),
      rules: { ...CLASSIC, scoring: 'digits' },
    });
    player.table.sayStuck();
    player.table.sums.giveScore('13456789');
    expect(player.prompt).toMatch(/^That’s right!/);
  });

  test('is not asked for a shut box', async () => {
    const player = await sitDown(OWN, ON, HAND_OF[0].slice(0, -1));
    player.shut(1, 2, 6);
    expect([chalked(player), player.table.sums.dialog]).toEqual([[0], undefined]);
  });
});

test.each([
  ['first', []],
  ['last', FOUR_ROUNDS],
])('each step of the %s round’s questions survives a restart', async (_, earlier) => {
  let player = await stuck(earlier);
  const steps: [(each: Player) => void, string, string?][] = [
    [() => {}, QUESTION],
    [(each) => each.shut(3), 'Not quite: 3 doesn’t make it.'],
    [(each) => each.shut(1), 'Shut tiles that add up to 2.', 'count-out'],
    [({ table }) => table.sums.goOn(), 'That’s right: you’re stuck.', 'score'],
    [({ table }) => table.sums.giveScore('40'), 'you’re stuck', 'score'],
    [({ table }) => table.sums.giveScore('41'), 'you’re stuck', 'count-out'],
  ];
  for (const [step, prompt, dialog] of steps) {
    step(player);
    await answered();
    player = await restart(player);
    expect([player.prompt, player.table.sums.dialog]).toEqual([
      expect.stringContaining(prompt),
      dialog,
    ]);
    expect(chalked(player)).toHaveLength(earlier.length / 3);
  }
  player.table.sums.goOn();
  player.page.clock.runOut();
  expect(chalked(player).at(-1)).toBe(43);
  expect(player.table.shown.hasResult).toBe(earlier.length > 0);
});

test('Home offers a game that lacks only its last sums, and a new game lets it stand', async () => {
  const player = await stuck(FOUR_ROUNDS);
  player.leave();
  await player.page.navigation.go({ screen: 'home' });
  const { games, launcher, bridge } = await openPage({}, player.page.bridge);
  expect(games.everyUnfinished.map(({ header }) => header.id)).toEqual([OWN.id]);
  await launcher.quickStart('solo');
  await games.refresh();
  expect([games.everyUnfinished, games.overview?.gamesPlayed]).toEqual([[], 1]);
  expect((await bridge.readGame(OWN.id)).value.actions.at(-1).kind).toBe('sums-shown');
});

test('the setting is on for a child, and off for anyone else', () => {
  const person = unnamedPerson(FIRST_PERSON);
  const isOn = (isChild: boolean) => defaultSettings({ ...person, isChild }).ownSums;
  expect([isOn(true), isOn(false)]).toEqual([true, false]);
});

describe('the setting, changed in mid-game,', () => {
  test('hides the roll that is showing, and shows it again', async () => {
    const player = await rolled({});
    player.page.preferences.set(ON);
    expect(player.prompt).toBe(QUESTION);
    player.page.preferences.set({ ownSums: false });
    expect(player.prompt).toContain('add up to 7');
    expect(await player.stored()).toEqual(['roll', 'own-sums', 'sums-shown']);
  });

  test('ends a stuck hand as it is turned off, and does not ask it again', async () => {
    const player = await stuck(FOUR_ROUNDS);
    player.page.preferences.set({ ownSums: false });
    player.page.clock.runOut();
    player.page.preferences.set(ON);
    expect([player.table.shown.hasResult, player.table.sums.question]).toEqual([true, undefined]);
  });

  test('is followed if it was turned off away from the table, or with the dice in the air', async () => {
    const away = await stuck();
    away.leave();
    away.page.preferences.set({ ownSums: false });
    expect(chalked(await restart(away))).toEqual([43]);

    const player = await sitDown(SOLO, ON);
    player.table.next();
    player.page.preferences.set({ ownSums: false });
    player.page.clock.runOut();
    expect(await player.stored()).toEqual(['roll', 'own-sums', 'sums-shown']);
  });
});

test('real dice that end the game are not queried, since they can still be taken back', async () => {
  const player = await stuck(FOUR_ROUNDS);
  expect([player.page.questions.current, player.prompt]).toEqual([undefined, QUESTION]);
  player.table.entry.takeBack();
  player.enter(3, 4);
  expect([player.game.status, player.prompt]).toEqual(['open', QUESTION]);
});

test('Marge and friends are told their sums as ever', async () => {
  const match = await sitDown(onOwnDice(MATCH), ON, [...HAND_OF[43], ...TWO_SHUT]);
  match.enter(1, 1);
  const company = await sitDown(onOwnDice(friends('Ada', 'Bo')), ON, TWO_SHUT);
  company.table.entry.add(1);
  company.table.entry.add(1);
  company.table.next();
  expect(match.prompt).toContain('Marge scores 43');
  expect(company.page.said.join()).toContain('Ada rolls 1 and 1: 2.');
  expect([...(await match.stored()), ...(await company.stored())]).not.toContain('own-sums');
});

test('among friends, only the seat of the person who is playing is asked', async () => {
  const seats = [friendSeat('Ivy', FIRST_PERSON), friendSeat('Bo', 'c0ffeec0ffee')];
  const player = await stuck([], { ...OWN, seats });
  expect(player.prompt).toBe(QUESTION);
  player.table.sayStuck();
  player.table.sums.giveScore('43');
  player.page.clock.runOut();
  player.enter(3, 4);
  expect(player.prompt).toContain('add up to 7');
  expect((await player.stored()).slice(-3)).toEqual(['stuck', 'score', 'roll']);
});

describe('nothing gives a sum away', () => {
  /** All that can be seen or heard of the table, with what was said and sounded since the last look. */
  function look({ table, model, page, prompt, box }: Player) {
    const { expression, remark } = model.marge.demeanour;
    const words = [prompt, model.lessons.text, remark, ...page.said.splice(0)].join(' ');
    const signs = {
      stage: table.stage,
      canShut: table.canShut,
      isDeciding: table.isDeciding,
      isGuarded: table.isGuarded,
      odds: table.showsOdds,
      dialog: table.sums.dialog ?? page.questions.current,
      box: [box.idle, box.marked, box.hidesTotal, box.roll?.state, box.selected === NO_TILES],
      isChalked: table.shown.chalked.hands[table.shown.index]?.phase === 'over',
      status: table.shown.game.status,
      face: remark ? 'calm' : expression,
      cues: page.sounded
        .splice(0)
        .flatMap((cues: never) => [...cues].map(({ kind }) => kind))
        .filter((kind) => kind !== 'knock'),
    };
    return { words, signs };
  }

  const numbersIn = (words: string) =>
    (
      words.replace(/Round \d+( of \d+)?\.|The score to beat is \d+\./g, '').match(/\d+/g) ?? []
    ).map(Number);

  const GAMES: [string, GameHeader][] = range(1, 6).map((seed) => [
    `sums${seed}`,
    { ...(seed % 2 ? SOLO : MATCH), dice: { kind: 'given', code: `sums${seed}` } },
  ]);

  test.each(GAMES)('on the code %s, whether or not there is a move', async (seed, header) => {
    const random = seededRandom(seed);
    const settings = { ...ON, ...EVERY_AID, lessonsLearnt: [] };
    const player = await sitDown(header, settings, [], batchingBridge());
    const { table, page } = player;
    const [rolls, picks, ways] = [new Set<string>(), new Set<string>(), new Set<boolean>()];
    while (table.stage !== 'result') {
      if (table.stage !== 'to-roll') {
        player.next();
        continue;
      }
      look(player);
      expect(numbersIn(player.prompt)).toEqual([]);
      player.next();
      const { dice, open } = table.hand.turns.at(-1);
      const afterRoll = look(player);
      // A greeting may have a year in it.
      if (player.game.actions.length > 2) expect(numbersIn(afterRoll.words)).toEqual([...dice]);
      rolls.add(JSON.stringify(afterRoll.signs));
      ways.add(fits(open, total(dice)));

      const [move] = moves(open, total(dice));
      const any = listTiles(open).filter((_, place) => place === 0 || random() < 0.3);
      for (const tile of move && random() < 0.5 ? listTiles(move) : any) table.toggle(tile);
      table.roll(2);
      table.describe();
      page.clock.runOut();
      const { words, signs } = look(player);
      const onShow = [...dice, ...listTiles(open)];
      if (player.game.actions.length > 2)
        expect(onShow).toEqual(expect.arrayContaining(numbersIn(words)));
      picks.add(JSON.stringify({ ...signs, cues: [...new Set(signs.cues)] }));

      table.clear();
      if (move) player.shut(...listTiles(move));
      else {
        table.sayStuck();
        expect(listTiles(open)).toEqual(expect.arrayContaining(numbersIn(look(player).words)));
        table.sums.giveScore(String(listTiles(open).reduce((all, tile) => all + tile)));
        page.clock.runOut();
      }
    }
    expect([ways.size, rolls.size, picks.size]).toEqual([2, 1, 1]);
    expect([player.game.status, wasHelped(player.game)]).toEqual(['finished', false]);
  });
});
