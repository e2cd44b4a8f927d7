// History's lists and the records, counted the slow way from the facts of each game.
import { habitOf } from '../../../../shared/strategy/grades.ts';
import {
  alphabetically,
  byEnd,
  count,
  groups,
  league,
  mistakesIn,
  nameOf,
  person,
  points,
  within,
} from './plain-count.ts';
import { isSpareDaily } from './plain-days.ts';

export const counted = ({ hands }) =>
  hands.filter(({ mode, player }) => mode === 'friends' || player === 'owner');
const boxesShut = (hands) => count(hands, ({ score }) => score === 0);
const seatOf = ({ mode, seats }, name) =>
  seats.findIndex((seat) => mode === 'friends' && person(nameOf(seat)) === person(name));
const byLead = (lead) => ['lost', 'tied', 'won'][Math.sign(lead) + 1];

/** The most rounds behind, in a match that was won. */
export function comeback({ ending, hands, mode }) {
  const outcomes = counted({ hands }).flatMap(({ outcome }) => outcome ?? []);
  const behind = outcomes.map((_, index) => {
    const soFar = outcomes.slice(0, index + 1);
    return count(soFar, (each) => each === 'lost') - count(soFar, (each) => each === 'won');
  });
  return mode === 'match' && ending === 'won' ? Math.max(0, ...behind) : 0;
}

function isClose({ format, hands, totals, places, par }) {
  const bySeat = places.map((place, index) => ({ place, seat: index + 1 }));
  const [first, second] = bySeat.sort((one, other) => one.place - other.place);
  if (format.kind !== 'rounds') {
    const other = second ? totals[second.seat - 1] : par;
    return other !== null && Math.abs(other - totals[first.seat - 1]) <= 3;
  }
  if (format.wins > 1)
    return (
      count(hands, ({ seat, outcome }) => seat === second.seat && outcome === 'won') ===
      format.wins - 1
    );
  const scores = hands.filter(({ round }) => round === 1).map(({ score }) => score);
  return count(scores, (score) => score <= Math.min(...scores) + 3) > 1;
}

/** Every result that a game answers to. */
function resultsOf(game, { player, rival }) {
  const { status, mode, totals, places, par, winners } = game;
  if (status !== 'finished') return [status];
  const results = [status, isClose(game) && 'close'];
  if (mode === 'match') return [...results, game.ending];
  if (par !== null) return [...results, byLead(par - totals[0])];
  if (!player) return results;
  const own = places[seatOf(game, player)];
  if (rival) return [...results, byLead(places[seatOf(game, rival)] - own)];
  return own > 1 ? [...results, 'lost'] : [...results, 'won', winners.length > 1 && 'tied'];
}

function traitsOf(all, game) {
  return [
    game.mode === 'solo' && game.setsBests && 'sets-bests',
    game.dice.kind === 'random' && 'random-dice',
    game.par !== null && !isSpareDaily(all, game) && 'counted-daily',
  ];
}

function passes(all, game, only) {
  const { category, result, hasShutBox, player, rival, trait } = only;
  const hands = counted(game).filter(({ seat }) => !player || seat === seatOf(game, player) + 1);
  return (
    (!category || game.category === category) &&
    [player, rival].every((name) => !name || seatOf(game, name) >= 0) &&
    (!result || resultsOf(game, only).includes(result)) &&
    (!hasShutBox || boxesShut(hands) > 0) &&
    (!trait || traitsOf(all, game).includes(trait))
  );
}

/** Every row, unpaged. Ties go to the latest game, or by score to the first, and a game with no average comes last. */
export function plainHistory(all, { filter, sort, descending, only = {} }) {
  const rows = within(all, filter)
    .filter((game) => passes(all, game, only))
    .map((game) => {
      const { id, mode, category, status, helped, wins, losses, par, end } = game;
      return {
        id,
        category,
        status,
        helped,
        isSpareDaily: isSpareDaily(all, game),
        challenges: [],
        wins,
        losses,
        par,
        place: status !== 'finished' || mode === 'friends' ? null : 1 + Number(losses > wins),
        dice: game.dice.kind,
        format: game.format,
        rounds: counted(game).length,
        points: points(counted(game)),
        boxesShut: boxesShut(counted(game)),
        players: mode === 'friends' ? game.seats.map(nameOf) : [],
        winners: game.winners.map(nameOf),
        at: end.at,
        offset: end.offset,
      };
    });
  const modes = new Map(all.map(({ id, mode }) => [id, mode]));
  const key = (row) =>
    ({
      ...row,
      mode: modes.get(row.id),
      date: row.at,
      average: row.points / row.rounds,
      score: row.points / row.rounds,
    })[sort];
  const comesLate = (row) => Number(sort === 'score' && row.status !== 'finished');
  return rows.sort(
    (one, other) =>
      comesLate(one) - comesLate(other) ||
      Number.isNaN(key(one)) - Number.isNaN(key(other)) ||
      alphabetically(key(one), key(other)) * (descending ? -1 : 1) ||
      (sort === 'score' ? one.at - other.at : other.at - one.at),
  );
}

const inOrder = (one, other) => one.day - other.day || byEnd(one, other);

function roundsIn(all, filter, handsOf = counted) {
  const inFilter = (game) => {
    if (game.mode !== 'friends') return within(handsOf(game), filter);
    return within([game], filter).flatMap(handsOf);
  };
  return all.flatMap((game) => inFilter(game).map((hand) => ({ ...hand, game }))).sort(inOrder);
}

function roundsAmong(all, filter, among) {
  const hers = ({ mode, hands }) => hands.filter(({ seat }) => mode === 'match' && seat === 2);
  if (among === 'opponents') return roundsIn(all, filter, hers);
  if (among === 'longest-wait') return longestWait(roundsAmong(all, filter, 'records'));
  if (among === 'records')
    return roundsIn(
      all.filter((game) => !isSpareDaily(all, game)),
      filter,
    );
  const shows = ({ position, choice }) => habitOf(position, choice) === among;
  return roundsIn(all, filter).filter((hand) => !among || mistakesIn([hand]).some(shows));
}

export function plainRounds(all, { filter, sort, descending, only }) {
  const { category, player, ending, among } = only;
  const endings = ({ score, standing, stuckOn, outcome }) =>
    ({ score: [score], standing, stuck: [stuckOn], outcome: [outcome] })[ending.kind];
  const rounds = roundsAmong(all, filter, among).filter(
    (hand) =>
      (!category || hand.game.category === category) &&
      (!player || hand.seat === seatOf(hand, player) + 1) &&
      (!ending || endings(hand).includes(ending.value)),
  );
  if (sort === 'score') rounds.reverse().sort((one, other) => one.score - other.score);
  return (descending ? rounds.reverse() : rounds).map((hand) => ({
    id: hand.id,
    dice: hand.dice.kind,
    category: hand.game.category,
    round: hand.round,
    seat: hand.seat,
    player: hand.player === 'owner' ? null : nameOf(hand.seats[hand.seat - 1]),
    score: hand.score,
    open: hand.open,
    stuckOn: hand.stuckOn,
    outcome: hand.outcome ?? null,
    ...hand.end,
  }));
}

export function plainFriends(all, filter) {
  return filter.mode === 'friends' ? league(within(all, filter)).map(({ name }) => name) : [];
}

/** The last of the items with the highest measure, and how many have it. */
function highest(items, measure) {
  const value = Math.max(...items.map(measure));
  const best = items.filter((item) => measure(item) === value);
  return best.length > 0 ? { value, item: best.at(-1), times: best.length } : undefined;
}

function longestWait(rounds) {
  const waits = [[]];
  for (const round of rounds) {
    if (round.score === 0) waits.push([]);
    else waits.at(-1).push(round);
  }
  return highest(waits, ({ length }) => length).item;
}

export function plainRecords(all, filter) {
  const own = all.filter(({ mode }) => mode !== 'friends');
  const games = within(own, filter).sort(byEnd);
  const rounds = roundsAmong(own, filter, 'records');
  const shut = rounds.filter(({ score }) => score === 0);
  const wait = longestWait(rounds);
  const mark = (items, measure, extra = (_item) => ({})) => {
    const { value, item, times } = highest(items, measure) ?? {};
    return item ? { value, gameId: item.id, day: item.day, times, ...extra(item) } : null;
  };
  const worstOf = (hands) =>
    mark(
      hands,
      ({ score }) => score,
      ({ round }) => ({ round }),
    );
  const busiest = highest(
    groups(rounds, ({ day }) => day),
    ({ length }) => length,
  );
  return {
    bestTotals: games
      .filter(({ mode, setsBests }) => mode === 'solo' && setsBests)
      .map(({ totals, id, day }) => ({ value: totals[0], gameId: id, day }))
      .sort((one, other) => one.value - other.value)
      .slice(0, 10),
    mostBoxes: mark(
      groups(shut, ({ id }) => id)
        .map((boxes) => ({ ...boxes.at(-1), boxes }))
        .sort(inOrder),
      ({ boxes }) => boxes.length,
      ({ boxes }) => ({ rounds: boxes.map(({ round }) => round).sort((a, b) => a - b) }),
    ),
    comeback: mark(games.filter(comeback), comeback),
    worstRound: worstOf(rounds),
    lastShutBox: worstOf(shut),
    longestWait: wait[0]
      ? { rounds: wait.length, since: wait[0].day, until: wait.at(-1).day }
      : null,
    busiestDay: busiest ? { day: busiest.item[0].day, rounds: busiest.value } : null,
    hasSpareDailies: filter.mode !== 'friends' && all.some((game) => isSpareDaily(all, game)),
  };
}
