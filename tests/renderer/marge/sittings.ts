// Seeded games over every rule set, mood, kind of dice, hour, date and state of Marge's memory.
import { endingOf, type GameNews } from '../../../renderer/services/marge/endings.ts';
import { arrivalAt } from '../../../renderer/services/marge/greetings.ts';
import { moveIn, takeBackIn } from '../../../renderer/services/marge/topics.ts';
import { reactionTo, type Occasion } from '../../../renderer/services/marge/voice.ts';
import { GROWN_UP, type Audience } from '../../../renderer/words/audience.ts';
import { DAY_MS, dayOf, type Moment } from '../../../shared/calendar.ts';
import { KNOCKOUT } from '../../../shared/formats/index.ts';
import type { HeardItem } from '../../../shared/heard.ts';
import { itemAt } from '../../../shared/lists.ts';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import type { Recollection } from '../../../shared/recollection.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { newGame, type Game } from '../../../shared/rules/game.ts';
import { hasOwner, modeOf, moodOf } from '../../../shared/rules/record.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import type { Settings } from '../../../shared/settings.ts';
import { EVERY_HABIT } from '../../../shared/strategy/grades.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { SOLO } from '../../shared/known-games.ts';
import { randomGameStates, type GameOptions } from '../../shared/random-games.ts';

export const MINUTE = 60_000;
export const ADA: Audience = { isChild: false, isOneOfSeveral: true, name: 'Ada' };
export const byRuleOfThumb = (position) => opponentChooses('chatty', position);
/** Poor play, which luck sometimes takes under par. */
const carelessly = (position) => opponentChooses('sleepy', position);

/** An occasion, with all that it was made from. */
export interface Instance {
  readonly game: Game;
  readonly now: Moment;
  readonly gameNews: GameNews;
  readonly occasion: Occasion;
}

/** Those that come too seldom to be left to chance. */
const DATES = ['2028-02-29', '2026-03-13', '2027-01-01', '2026-10-31', '2026-12-25', '2026-12-31'];
const GAPS = [
  -40 * DAY_MS,
  -MINUTE,
  0,
  9 * MINUTE,
  11 * MINUTE,
  300 * MINUTE,
  DAY_MS,
  3 * DAY_MS,
  13.5 * DAY_MS,
  40 * DAY_MS,
];
const COUNTS = [0, 0, 1, 4, 5, 9, 24, 99];

function pickerOf(seed: string) {
  const random = seededRandom(seed);
  return <Item>(items: readonly Item[]) => itemAt(items, Math.floor(random() * items.length));
}

function someMoment(seed: number): Moment {
  const pick = pickerOf(`moment ${seed}`);
  const random = seededRandom(`clock ${seed}`);
  const start = seed % 6 === 0 ? Date.parse(pick(DATES)) : Date.UTC(2026, 0, 1 + random() * 365);
  const offset = pick([-600, -210, 0, 60, 345, 780]);
  return { at: Math.floor(start + random() * DAY_MS) - offset * MINUTE, offset };
}

function someGameNews(seed: number, now: Moment): GameNews {
  const pick = pickerOf(`memory ${seed}`);
  const record = { won: pick(COUNTS), lost: pick(COUNTS) };
  const lastMove = {
    at: now.at - pick(GAPS),
    offset: pick([now.offset, -480]),
    wasOwners: pick([true, true, false]),
  };
  const memory: Recollection = {
    lastMove: seed % 11 === 0 ? null : lastMove,
    hasPlayedHer: record.won + record.lost > 0 || pick([true, false]),
    record,
    recordHere: pick([record, record, { won: 0, lost: record.lost }, { won: record.won, lost: 0 }]),
    winsOverSharp: pick([0, record.won]),
    run: 0,
    streak: pick([-7, -3, -2, -1, 0, 1, 2, 3, 7]),
    gamesPlayed: pick(COUNTS),
    boxesShut: pick(COUNTS),
    brokenHabits: seed % 3 === 0 ? [pick(EVERY_HABIT)] : [],
  };
  return {
    memory: seed % 13 === 0 ? undefined : memory,
    isPersonalBest: pick([true, false, false]),
    dailyStreak: pick([0, 1, 2, 3, 30]),
  };
}

function dailyStates(now: Moment, daysLate: number, policy) {
  const states = [
    newGame({ ...SOLO, dice: { kind: 'daily', code: dailyCode(dayOf(now) - daysLate) } }),
  ];
  while (states.at(-1).status === 'open') states.push(playBy(policy, states.at(-1), now));
  return states;
}

export function occasionsOf(
  states: readonly Game[],
  gameNews: GameNews,
  now: Moment,
  audience = GROWN_UP,
): Instance[] {
  return states.map((game) => {
    const occasionOf = () => {
      if (game.actions.length === 0) return arrivalAt(game, gameNews.memory, now, audience);
      if (game.actions.at(-1).kind === 'take-back') return takeBackIn(game);
      return game.status === 'open' ? moveIn(game, gameNews.memory) : endingOf(game, gameNews, now);
    };
    return { game, now, gameNews, occasion: occasionOf() };
  });
}

/** Every occasion of one game, and a return to it after some time away. */
function sittingAt(seed: number, now: Moment, states: readonly Game[]): Instance[] {
  const pick = pickerOf(`return ${seed}`);
  const gameNews = someGameNews(seed, now);
  const audience = seed % 7 === 4 && hasOwner(states[0].header) ? ADA : GROWN_UP;
  const left = pick(states.slice(1));
  const later = { ...now, at: left.actions.at(-1).at + pick(GAPS) };
  const back = {
    game: left,
    now: later,
    gameNews,
    occasion: arrivalAt(left, gameNews.memory, later, audience),
  };
  return [...occasionsOf(states, gameNews, now, audience), back];
}

/** Solo, the daily box or a match. */
export function ownersSitting(seed: number): Instance[] {
  const now = someMoment(seed);
  const options: GameOptions = {
    mode: seed % 4 === 0 ? 'solo' : 'match',
    policy: byRuleOfThumb,
    help: 0,
    start: now.at,
    ...(seed % 5 > 0 && { rules: CLASSIC }),
  };
  const states =
    seed % 20 === 0
      ? dailyStates(now, Number(seed % 40 === 0), seed % 60 === 0 ? bestChoice : carelessly)
      : randomGameStates(seed, options);
  return sittingAt(seed, now, states);
}

/** Under the pub rules: a match, or friends who have dealt her in. */
export function pubSitting(seed: number): Instance[] {
  const now = someMoment(seed);
  const states = randomGameStates(`pub ${seed}`, {
    mode: seed % 6 === 2 ? 'match' : 'friends',
    // Her mood makes no odds to what is true, and this one needs no solving.
    mood: 'chatty',
    policy: byRuleOfThumb,
    help: 0,
    start: now.at,
    ...(seed % 3 === 0 && { seats: 2 }),
    // Short games, for their many endings.
    ...(seed % 4 === 1 && { format: seed % 8 === 1 ? KNOCKOUT : { kind: 'totals', rounds: 1 } }),
  });
  return moodOf(states[0].header) ? sittingAt(seed, now, states) : [];
}

/** A player with no store and no table, for runs of games too long for either. */
export class Regular {
  readonly hearings: Record<HeardItem, number> = {};
  readonly #audience: Audience;
  #place = 0;

  constructor(audience = GROWN_UP) {
    this.#audience = audience;
  }

  /** What she says in the course of a game. */
  hears(instances: readonly Instance[], talk: Settings['talk'] = 'talkative') {
    let hasJustHeard = false;
    return instances.flatMap(({ game, occasion }) => {
      const { remark, noted } = reactionTo(occasion, {
        audience: this.#audience,
        hearings: this.hearings,
        talk,
        hasJustHeard,
        isAlone: modeOf(game.header) === 'solo',
      });
      hasJustHeard = remark !== undefined;
      for (const item of noted) this.hearings[item] = ++this.#place;
      return remark ? [{ ...remark, kind: occasion.kind, place: this.#place }] : [];
    });
  }
}
