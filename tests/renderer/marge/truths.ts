// What must be so for each topic's lines to be true, read from the game without Marge's own logic.
// A truth is false, true, or the count that the topic's lines must quote.
import { NO_GAME_NEWS } from '../../../renderer/services/marge/endings.ts';
import type { Topic } from '../../../renderer/words/marge/remarks/index.ts';
import { DAY_MS, isoDay, dayOf } from '../../../shared/calendar.ts';
import { itemAt } from '../../../shared/lists.ts';
import { FACES } from '../../../shared/rules/dice.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { codeOf, modeOf, moodOf, OWNER_SEAT } from '../../../shared/rules/record.ts';
import { scoreIn, scoresOf, totalOf } from '../../../shared/rules/scores.ts';
import { listTiles, moves, sum } from '../../../shared/rules/tiles.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { soloBy } from '../../../shared/strategy/play-out.ts';
import { winsOf } from '../../shared/standings.ts';
import { companyTruths, herSeat } from './company-truths.ts';
import { MINUTE, type Instance } from './sittings.ts';

type Truths = Partial<Record<Topic, boolean | number | string>>;

const READING = new Intl.DateTimeFormat('en-GB', {
  timeZone: 'UTC',
  weekday: 'long',
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
});

function clockTruths({ now }: Instance): Truths {
  const parts = READING.formatToParts(now.at + now.offset * MINUTE);
  const { weekday, month, day, hour } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value.toLowerCase()]),
  );
  const within = (from, to) => Number(hour) >= from && Number(hour) < to;
  return {
    [weekday]: true,
    [month]: true,
    'small-hours': within(0, 5),
    early: within(5, 8),
    morning: within(5, 12),
    midday: within(12, 14),
    afternoon: within(12, 18),
    evening: within(18, 24),
    late: within(22, 24),
    'new-year': `${day} ${month}` === '1 january',
    'leap-day': `${day} ${month}` === '29 february',
    halloween: `${day} ${month}` === '31 october',
    christmas: `${day} ${month}` === '25 december',
    'years-end': `${day} ${month}` === '31 december',
    'friday-13th': `${weekday} ${day}` === 'friday 13',
  };
}

function memoryTruths({ game, now, gameNews: { memory } }: Instance): Truths {
  if (!memory) return {};
  const { lastMove, record, recordHere, streak } = memory;
  const seen = Math.max(lastMove?.at ?? -Infinity, ...game.actions.map(({ at }) => at));
  const midnight = dayOf(now) * DAY_MS - now.offset * MINUTE;
  const days = Math.ceil((midnight - seen) / DAY_MS);
  const isPast = seen <= now.at;
  const inBoth = (holds) => modeOf(game.header) === 'match' && [record, recordHere].every(holds);
  return {
    'first-meeting': seen === -Infinity,
    'first-hello': seen === -Infinity,
    'first-match': modeOf(game.header) === 'match' && !memory.hasPlayedHer,
    'long-absence': days >= 14 && days < Infinity && days,
    'days-away': days >= 3 && days < 14 && days,
    'same-day': lastMove?.wasOwners && isPast && seen >= midnight,
    'straight-on': lastMove?.wasOwners && isPast && now.at - seen < 10 * MINUTE,
    'your-record': inBoth(({ won, lost }) => won > lost),
    'my-record': inBoth(({ won, lost }) => won < lost),
    'level-record': inBoth(({ won, lost }) => won === lost) && record.won > 0,
    'on-your-run': isPast && streak >= 3 && streak,
    'on-my-run': isPast && streak <= -3 && -streak,
    ...Object.fromEntries(memory.brokenHabits.map((habit) => [`broke-${habit}`, isPast])),
  };
}

function arrivalTruths(instance: Instance): Truths {
  const { game, now } = instance;
  const { dice, rules, format, seats } = game.header;
  const mode = modeOf(game.header);
  const isNew = game.actions.length === 0;
  return {
    ...clockTruths(instance),
    ...memoryTruths(instance),
    welcome: isNew,
    hello: isNew && mode !== 'friends',
    'match-welcome': isNew && mode === 'match',
    'solo-welcome': isNew && mode === 'solo' && dice.kind !== 'daily',
    'daily-welcome':
      isNew && codeOf(game.header) === `daily${isoDay(dayOf(now)).replaceAll('-', '')}`,
    [`feeling-${moodOf(game.header)}`]: true,
    'own-dice': dice.kind === 'own',
    'big-box': rules.tiles > 9,
    'little-box': rules.tiles === 6,
    'digits-welcome': rules.scoring === 'digits',
    'forced-welcome':
      rules.oneDie === 'total-forced' || (rules.oneDie === 'tiles-forced' && rules.tiles > 6),
    'friend-welcome': mode === 'friends' && seats.length === 2,
    'crowd-welcome': seats.length > 2,
    'knockout-welcome': format.kind === 'knockout',
    'outright-welcome': 'outright' in format,
    resumed: !isNew && game.status === 'open' && now.at - game.actions.at(-1).at >= 10 * MINUTE,
  };
}

const isTwoForRounds = ({ header }: Game) =>
  header.seats.length === 2 && header.format.kind === 'rounds';

/** The latest hand to have been rolled in, with its one rival's score for the round. */
export function latestPlay(game: Game) {
  const { header, hands } = game;
  const hand = hands.findLast(({ turns }) => turns.length > 0);
  const target = isTwoForRounds(game) ? scoreIn(hands, hand.round, 3 - hand.seat) : undefined;
  const score =
    header.rules.scoring === 'digits' ? Number(listTiles(hand.open).join('')) : sum(hand.open);
  return { hand, score, target };
}

const pars = new Map<string, number>();

export function parFor({ header }: Game) {
  const code = codeOf(header);
  const key = `${header.id} ${code}`;
  if (code && !pars.has(key))
    pars.set(key, totalOf(soloBy(bestChoice, header.rules, code).hands, OWNER_SEAT));
  return pars.get(key);
}

function handTruths(game: Game, whose: 'my' | 'your'): Truths {
  const { hand, score, target } = latestPlay(game);
  if ((hand.seat === herSeat(game)) !== (whose === 'my')) return {};
  const { open, dice } = itemAt(hand.turns, -1);
  const throws = FACES.flatMap((a) => (dice.length === 1 ? [a] : FACES.map((b) => a + b)));
  const fitting = throws.filter((roll) => moves(open, roll).length > 0).length / throws.length;
  const [rolled, shut, ended] = ['to-shut', 'to-roll', 'over'].map((phase) => hand.phase === phase);
  const { tiles, scoring, oneDie } = game.header.rules;
  const isForced = oneDie.endsWith('forced');
  const isBeyondReach = oneDie === 'never' && score === 1;
  return {
    [`${whose}-chase`]: rolled && target > 0 && score >= target,
    [`${whose}-chase-of-nought`]: rolled && target === 0,
    [`${whose}-good-luck`]: rolled && fitting < 0.5,
    [`${whose}-one-die`]: rolled && dice.length === 1 && !isForced,
    'forced-die': rolled && dice.length === 1 && isForced && hand.turns[0].dice.length === 2,
    [`${whose}-safety`]: shut && score < target,
    [`${whose}-last-tile`]: shut && listTiles(hand.open).length === 1 && !isBeyondReach,
    [`${whose}-shut-box`]: ended && score === 0,
    [`${whose}-low-score`]: ended && score > 0 && score <= (tiles === 6 ? 1 : 3),
    [`${whose}-high-score`]: ended && scoring === 'sum' && score > (0.6 * tiles * (tiles + 1)) / 2,
    [`${whose}-long-number`]: ended && score > 9999,
    [`${whose}-bad-luck`]: ended && score > 0 && fitting > 0.75,
    [`${whose}-nine`]: ended && listTiles(hand.open).includes(9),
    [`${whose}-lead`]: ended && score > 0 && target === undefined && isTwoForRounds(game),
    [`${whose}-hand`]: ended && score > 0 && !isTwoForRounds(game),
    'double-six': rolled && dice.join() === '6,6',
    'double-one': rolled && dice.join() === '1,1',
  };
}

function sideTruths({ game, now, gameNews: { memory } }: Instance, whose: 'my' | 'your'): Truths {
  const seat = whose === 'my' ? herSeat(game) : 3 - herSeat(game);
  const rival = 3 - seat;
  const { hand, score } = latestPlay(game);
  const [wins, losses] = [winsOf(game.hands, seat), winsOf(game.hands, rival)];
  const margin = scoreIn(game.hands, hand.round, rival) - scoreIn(game.hands, hand.round, seat);
  const tookRound = margin > 0 && game.status === 'open';
  const isToThree = game.header.format['wins'] === 3;
  const isOwners = modeOf(game.header) === 'match';
  const tookMatch = isOwners && wins === 3 && game.status === 'finished';
  const wasTwoDown =
    wins >= 2 &&
    game.hands.some((_, index) => {
      const earlier = game.hands.slice(0, index);
      return winsOf(earlier, rival) - winsOf(earlier, seat) === 2;
    });
  const run = memory?.lastMove?.at > now.at ? 0 : memory?.streak * (whose === 'my' ? -1 : 1);
  return {
    [`${whose}-match-point`]: isToThree && hand.phase === 'to-shut' && wins === 2 && losses < 2,
    [`${whose}-round`]: tookRound,
    [`${whose}-round-by-one`]: tookRound && margin === 1,
    [`${whose}-round-by-miles`]:
      tookRound &&
      margin >=
        (game.header.rules.scoring === 'digits' ? 1000 : game.header.rules.tiles === 6 ? 8 : 15),
    [`${whose}-fightback`]: isToThree && tookRound && wasTwoDown && wins === 2 && losses === 2,
    [`${whose}-match`]: tookMatch,
    [`${whose}-close-match`]: tookMatch && losses === 2,
    [`${whose}-whitewash`]: tookMatch && losses === 0,
    [`${whose}-comeback`]: tookMatch && wasTwoDown,
    [`${whose}-match-by-shut-box`]: tookMatch && hand.seat === seat && score === 0,
    [`${whose}-run`]: tookMatch && run >= 2 && run + 1,
    [`${whose}-run-ended`]: isOwners && losses === 3 && run >= 3 && run,
  };
}

function matchTruths(instance: Instance): Truths {
  const {
    game,
    gameNews: { memory },
  } = instance;
  const { hand, score, target } = latestPlay(game);
  const [mine, yours] = [herSeat(game), 3 - herSeat(game)].map((seat) => winsOf(game.hands, seat));
  const { won, lost } = memory?.record ?? { won: NaN, lost: NaN };
  return {
    ...sideTruths(instance, 'my'),
    ...sideTruths(instance, 'your'),
    decider: game.header.format['wins'] === 3 && mine === 2 && yours === 2,
    tie: hand.phase === 'over' && score === target,
    'both-shut': score === 0 && target === 0,
    'your-first-match': yours === 3 && won === 0,
    'your-first-over-sharp':
      yours === 3 && moodOf(game.header) === 'sharp' && memory?.winsOverSharp === 0,
    'win-milestone': yours === 3 && won + 1,
    'match-milestone': game.status === 'finished' && won + lost + 1,
  };
}

function soloTruths({ game, gameNews }: Instance): Truths {
  const { hand } = latestPlay(game);
  const total = totalOf(game.hands, OWNER_SEAT);
  if (game.status === 'open') {
    return {
      'solo-good-run':
        hand.phase === 'over' && total / hand.round < (game.header.rules.tiles === 6 ? 3 : 7),
      'solo-last-round': hand.round === 5,
    };
  }
  const par = Number(parFor(game));
  const isDaily = ['daily', 'late'].includes(game.header.dice.kind);
  return {
    'solo-end': true,
    'daily-under-par': isDaily && total < par,
    'daily-par': isDaily && total === par,
    'solo-under-par': total < par,
    'solo-par': total === par,
    'solo-over-par': total > par,
    'personal-best': gameNews.isPersonalBest,
    'daily-run': gameNews.dailyStreak > 2 && gameNews.dailyStreak,
    'game-milestone': gameNews.memory?.gamesPlayed + 1,
  };
}

export function truthsOf(given: Instance): Truths {
  const { game, occasion } = given;
  const mode = modeOf(game.header);
  // Among friends, nothing that is known of the owner is true of anybody at the table.
  const gameNews = mode === 'friends' ? NO_GAME_NEWS : given.gameNews;
  const instance = { ...given, gameNews };
  if (game.actions.at(-1)?.kind === 'take-back' && occasion.kind === 'turn')
    return { 'take-back': true };
  if (occasion.kind === 'greeting' || occasion.kind === 'return') return arrivalTruths(instance);
  const { hand, score } = latestPlay(game);
  const boxes =
    gameNews.memory?.boxesShut +
    scoresOf(game.hands, OWNER_SEAT).filter((each) => each === 0).length;
  const isYourBox = hand.seat === OWNER_SEAT && score === 0;
  return {
    ...handTruths(game, 'my'),
    ...handTruths(game, 'your'),
    ...(mode === 'solo' && soloTruths(instance)),
    ...(isTwoForRounds(game) && matchTruths(instance)),
    ...(mode === 'friends' && companyTruths(game)),
    'game-over': game.status === 'finished' && mode !== 'solo',
    'your-first-box': isYourBox && boxes === 1,
    'box-milestone': isYourBox && boxes,
  };
}
