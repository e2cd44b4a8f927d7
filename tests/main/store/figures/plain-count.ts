// Every figure, counted the slow way from the games themselves. It shares nothing with the store;
// only the engine's hands and the coach's verdict on each are taken on trust.
import { replay } from '../../../../shared/rules/game.ts';
import { analyseHand, decisionsIn } from '../../../../shared/strategy/analysis.ts';
import { habitOf } from '../../../../shared/strategy/grades.ts';
import { bestChoice, choicesAt, positionOf } from '../../../../shared/strategy/options.ts';
import { soloBy } from '../../../../shared/strategy/play-out.ts';
import { positionKey } from '../../../../shared/strategy/position-keys.ts';
import { MARGE_IN_LEAGUE } from '../../../shared/known-games.ts';
import { isSpareDaily, runsOf } from './plain-days.ts';

const add = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
export const count = (items, holds) => items.filter(holds).length;
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
export const byEnd = (one, other) => one.end.at - other.end.at;
export const alphabetically = (one, other) => Number(one > other) - Number(one < other);
export const nameOf = (seat) => seat.name ?? MARGE_IN_LEAGUE;
export const person = (name) =>
  name === MARGE_IN_LEAGUE ? name : name.toLowerCase().replaceAll(' ', '');
export const points = (hands) =>
  add(hands, (hand) => (hand.rules.scoring === 'digits' ? 0 : hand.score));

const TILES = upTo(12);
const tilesIn = (open) => TILES.filter((tile) => open & (1 << (tile - 1)));

/** The end-to-end tests may run on a Node that lacks `Map.groupBy`. */
export function groups(items, key) {
  const found = new Map();
  for (const item of items) found.set(key(item), []);
  for (const item of items) found.get(key(item)).push(item);
  return [...found.values()];
}

function localDay({ at, offset }) {
  const date = new Date(at + offset * 60_000).toISOString().slice(0, 10);
  return Date.parse(date) / 86_400_000;
}

const scoreOf = ({ scoring }, tiles) =>
  scoring === 'digits' ? Number(tiles.join('')) : add(tiles, (tile) => tile);

function everyScore(rules) {
  if (rules.scoring === 'sum') return [0, ...upTo((rules.tiles * (rules.tiles + 1)) / 2)];
  return [0, ...upTo(511).map((open) => scoreOf(rules, tilesIn(open)))].sort((a, b) => a - b);
}

function markOutcomes({ format, seats }, hands) {
  for (const round of groups(hands, (hand) => hand.round)) {
    const lowest = Math.min(...round.map(({ score }) => score));
    if (round.length < seats.length && !(format.outright && lowest === 0)) continue;
    const best = count(round, ({ score }) => score === lowest) === 1 ? 'won' : 'tied';
    for (const hand of round) hand.outcome = hand.score === lowest ? best : 'lost';
  }
}

/** How badly a seat did, in a finished game. */
function demerit({ format, rules, seats }, own, hands) {
  const lastRound = hands.filter(({ round }) => round === hands.at(-1).round);
  if (format.wins === 1 && lastRound.length === seats.length) return own.at(-1).score;
  if (format.kind === 'rounds') return -count(own, ({ outcome }) => outcome === 'won');
  if (format.kind === 'totals') return points(own);
  const isOut = points(own) >= everyScore(rules).at(-1);
  return points(own) - 1000 * (isOut ? own.length : 1000);
}

/** The plain facts of a game, which everything below takes a list of. */
export function factsOf(game) {
  const { actions, status } = game;
  const seating = game.header.seats.map(({ kind }) => kind).join();
  const header = {
    ...game.header,
    mode: { owner: 'solo', 'owner,opponent': 'match' }[seating] ?? 'friends',
  };
  const hands = game.hands
    .filter((hand) => hand.phase === 'over')
    .map((hand) => {
      const standing = tilesIn(hand.open);
      const { luck, cost, turns } = analyseHand(game, hand);
      return {
        ...header,
        round: hand.round,
        seat: hand.seat,
        player: header.seats[hand.seat - 1].kind,
        day: localDay(hand.ended),
        end: hand.ended,
        open: hand.open,
        turns: hand.turns,
        stuckOn: standing.length > 0 ? add(hand.turns.at(-1).dice, (face) => face) : null,
        standing,
        score: scoreOf(header.rules, standing),
        luck,
        cost,
        decisions: turns.flatMap(decisionsIn),
      };
    });
  if (header.format.kind === 'rounds') markOutcomes(header, hands);
  // A take-back undoes all that has happened since the latest roll, and that roll.
  const kept = [];
  for (const action of actions) {
    if (action.kind !== 'take-back') kept.push(action);
    else kept.length = kept.findLastIndex(({ kind }) => kind === 'roll');
  }
  const helped = kept.some(({ kind }, index) => {
    if (['roll', 'shut', 'abandon'].includes(kind)) return false;
    const then = replay({ header, actions: kept.slice(0, index) }).value;
    return choicesAt(positionOf(then, then.hands.at(-1))).length > 1;
  });
  const owners = hands.filter(({ player }) => player === 'owner');
  const wins = count(owners, ({ outcome }) => outcome === 'won');
  const losses = count(owners, ({ outcome }) => outcome === 'lost');
  const bySeat = header.seats.map((_, index) => hands.filter(({ seat }) => seat === index + 1));
  const totals = bySeat.map(points);
  const demerits = bySeat.map((own) => demerit(header, own, hands));
  const places = demerits.map((own) => 1 + count(demerits, (other) => other < own));
  const mood = header.seats.find(({ kind }) => kind === 'opponent')?.mood ?? null;
  const isRanked = header.mode === 'friends' && status === 'finished';
  const isDaily = ['daily', 'late'].includes(header.dice.kind);
  const hers =
    isDaily && status === 'finished' && soloBy(bestChoice, header.rules, header.dice.code);
  return {
    ...header,
    category: header.mode === 'match' ? mood : isDaily ? 'daily' : header.mode,
    par: hers ? add(hers.hands, ({ open }) => add(tilesIn(open), (tile) => tile)) : null,
    game,
    status,
    hands,
    helped,
    wins,
    losses,
    totals,
    places,
    mood,
    end: actions.at(-1),
    day: localDay(actions.at(-1)),
    ending: status === 'finished' ? (wins > losses ? 'won' : 'lost') : status,
    setsBests: status === 'finished' && header.dice.kind === 'random' && !helped,
    winners: header.seats.filter((_, index) => isRanked && places[index] === 1),
  };
}

const sameRules = (one, other) =>
  ['tiles', 'oneDie', 'scoring'].every((part) => one[part] === other[part]);

export function within(items, { mode, rules, since, until = null }) {
  const modes = mode === 'own' ? ['solo', 'match'] : [mode];
  return items.filter(
    (item) =>
      modes.includes(item.mode) &&
      sameRules(item.rules, rules) &&
      (since === null || item.day >= since) &&
      (until === null || item.day <= until),
  );
}

function streak(matches) {
  const runs = matches
    .map(({ ending }) => (ending === 'won' ? 'W' : ' '))
    .join('')
    .split(' ')
    .map((run) => run.length);
  return { current: runs.at(-1), longest: Math.max(...runs) };
}

function endedMatches(games, mood) {
  return games.filter((game) => game.category === mood && game.status !== 'open').sort(byEnd);
}

export function mistakesIn(hands) {
  return hands
    .filter(({ player }) => player === 'owner')
    .flatMap(({ id, mode, day, decisions }) =>
      decisions
        .filter(({ made }) => made.cost > 0)
        .map(({ position, made: { choice, cost } }) => ({ id, mode, day, position, choice, cost })),
    );
}

function costliestHabit(mistakes, unit) {
  const cost = (list) => add(list, (mistake) => mistake.cost);
  const habit = ({ position, choice }) => habitOf(position, choice);
  const [worst] = groups(mistakes, habit).sort((one, other) => cost(other) - cost(one));
  if (!worst) return [];
  const [example] = worst.toSorted(
    (one, other) =>
      other.cost - one.cost ||
      other.day - one.day ||
      alphabetically(one.id + positionKey(one.position), other.id + positionKey(other.position)),
  );
  const { id: gameId, day, position, choice } = example;
  return {
    habit: habit(example),
    unit,
    times: worst.length,
    cost: cost(worst),
    example: { gameId, day, position, choice },
  };
}

export function league(games) {
  const sittings = games.toSorted(byEnd).flatMap((game) =>
    game.seats.map((seat, index) => ({
      name: nameOf(seat),
      finished: game.status === 'finished',
      won: game.winners.includes(seat),
      hands: game.hands.filter((hand) => hand.seat === index + 1),
    })),
  );
  const average = (row) => (row.rounds === 0 ? 999 : row.points / row.rounds);
  return groups(sittings, ({ name }) => person(name))
    .map((own) => {
      const hands = own.flatMap((sitting) => sitting.hands);
      return {
        name: own.at(-1).name,
        games: count(own, ({ finished }) => finished),
        wins: count(own, ({ won }) => won),
        rounds: hands.length,
        points: points(hands),
        boxesShut: count(hands, ({ score }) => score === 0),
      };
    })
    .sort(
      (one, other) =>
        other.wins - one.wins ||
        average(one) - average(other) ||
        alphabetically(person(one.name), person(other.name)),
    );
}

function headToHead(games) {
  const names = league(games)
    .map(({ name }) => name)
    .sort((one, other) => alphabetically(person(one), person(other)));
  const placeOf = (game, name) =>
    game.places[game.seats.findIndex((seat) => person(nameOf(seat)) === person(name))];
  return names.flatMap((player) =>
    names.flatMap((rival) => {
      const leads = games
        .filter(({ status }) => status === 'finished')
        .map((game) => placeOf(game, rival) - placeOf(game, player))
        .filter((lead) => !Number.isNaN(lead));
      return player === rival || leads.length === 0 ? [] : { player, rival, ...byLead(leads) };
    }),
  );
}

const byLead = (leads) => ({
  won: count(leads, (lead) => lead > 0),
  lost: count(leads, (lead) => lead < 0),
  tied: count(leads, (lead) => lead === 0),
});

const THROWS = [upTo(6), upTo(6).flatMap((one) => upTo(6).map((other) => one + other))];
const makes = (tiles, total) =>
  total === 0 ||
  tiles.some((tile, index) => tile <= total && makes(tiles.slice(index + 1), total - tile));

/** Over every roll made, the chance that it would be this total and not go. */
function stuckByChance(hands, total) {
  const chances = THROWS.map((throws) => count(throws, (each) => each === total) / throws.length);
  return add(hands, ({ turns }) =>
    add(turns, ({ open, dice }) => (makes(tilesIn(open), total) ? 0 : chances[dice.length - 1])),
  );
}

function facesRolled(games, player) {
  const faces = games
    .filter(({ mode, dice }) => mode !== 'friends' && dice.kind === 'random')
    .flatMap(({ game, seats }) => game.hands.filter(({ seat }) => seats[seat - 1].kind === player))
    .flatMap(({ turns }) => turns.flatMap(({ dice }) => dice));
  return upTo(6).map((face) => count(faces, (each) => each === face));
}

function dayFigures(hands) {
  const decisions = hands.flatMap((hand) => hand.decisions);
  return {
    day: hands[0].day,
    rounds: hands.length,
    points: points(hands),
    squares: add(hands, (hand) => points([hand]) ** 2),
    graded: count(decisions, ({ wasBest }) => wasBest !== undefined),
    best: count(decisions, ({ wasBest }) => wasBest),
  };
}

const tally = (items, key, values) =>
  Object.fromEntries(values.map((value) => [value, count(items, (item) => item[key] === value)]));

export function plainStatistics(all, filter) {
  const games = within(all, filter);
  const hands = within(
    all.flatMap((game) => game.hands),
    filter,
  );
  const own = hands.filter(({ player }) => player === 'owner');
  const { tiles } = filter.rules;
  const [best] = games
    .filter(({ mode, setsBests }) => mode === 'solo' && setsBests)
    .sort((one, other) => one.totals[0] - other.totals[0] || byEnd(one, other));
  const ledger = (player, mode) => {
    const counted = hands.filter((hand) => hand.player === player && hand.mode === mode);
    return {
      rounds: counted.length,
      luck: add(counted, ({ luck }) => luck),
      cost: add(counted, ({ cost }) => cost),
    };
  };
  const dailies = games.filter((game) => game.par !== null && !isSpareDaily(all, game));
  const mistakes = (mode) => mistakesIn(own).filter((mistake) => mistake.mode === mode);

  return {
    games: tally(games, 'status', ['finished', 'abandoned', 'open']),
    spread: {
      scores: everyScore(filter.rules).map((score) => count(own, (hand) => hand.score === score)),
      standing: upTo(tiles).map((tile) => count(own, ({ standing }) => standing.includes(tile))),
      stuck: upTo(12).map((total) => count(own, ({ stuckOn }) => stuckOn === total)),
    },
    stuckByChance: upTo(12).map((total) => stuckByChance(own, total)),
    dailies: {
      ...byLead(dailies.map(({ par, totals }) => par - totals[0])),
      points: add(dailies, ({ totals }) => totals[0]),
      par: add(dailies, ({ par }) => par),
    },
    days: groups(own, ({ day }) => day)
      .map(dayFigures)
      .sort((one, other) => one.day - other.day),
    runs: runsOf(groups(own, ({ day }) => day)),
    bestSolo: best ? { total: best.totals[0], day: best.day } : null,
    matchRecords: ['sharp', 'chatty', 'sleepy'].flatMap((mood) => {
      const matches = endedMatches(games, mood);
      const rounds = own.filter(({ seats, outcome }) => outcome && seats[1].mood === mood);
      if (matches.length + rounds.length === 0) return [];
      return {
        mood,
        matches: tally(matches, 'ending', ['won', 'lost', 'abandoned']),
        rounds: tally(rounds, 'outcome', ['won', 'lost', 'tied']),
        streak: streak(matches),
      };
    }),
    faces: { owner: facesRolled(games, 'owner'), opponent: facesRolled(games, 'opponent') },
    ledgers: {
      solo: ledger('owner', 'solo'),
      matches: ledger('owner', 'match'),
      opponent: ledger('opponent', 'match'),
    },
    habits: [
      costliestHabit(mistakes('solo'), 'points'),
      costliestHabit(mistakes('match'), 'share'),
    ].flat(),
    league: filter.mode === 'friends' ? league(games) : [],
    headToHead: filter.mode === 'friends' ? headToHead(games) : [],
  };
}

export function plainRivalry(all, { gameId, rules, mood }) {
  const others = all.filter(({ id, mode }) => mode === 'match' && id !== gameId);
  const alike = others.filter((game) => sameRules(game.rules, rules) && game.mood === mood);
  return tally(alike, 'ending', ['won', 'lost']);
}

export function plainFallenRecord(all, game) {
  if (!game.setsBests || game.mode === 'friends') return null;
  const others = all.filter(
    (other) => other !== game && other.mode === game.mode && sameRules(other.rules, game.rules),
  );
  if (game.mode === 'solo') {
    const previous = Math.min(
      ...others.filter(({ setsBests }) => setsBests).map(({ totals }) => totals[0]),
    );
    const [value] = game.totals;
    return value < previous && previous !== Infinity
      ? { kind: 'solo-total', value, previous }
      : null;
  }
  const matches = endedMatches(others, game.mood);
  const value = streak([...matches.filter((other) => byEnd(other, game) < 0), game]).current;
  const previous = streak(matches).longest;
  return previous > 0 && value > previous ? { kind: 'win-streak', value, previous } : null;
}
