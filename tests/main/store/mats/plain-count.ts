// The mats as the wall words them, asked afresh of each longer stretch of a history.
import { dayOf } from '../../../../shared/calendar.ts';
import { dayOfCode } from '../../../../shared/rules/box-code.ts';
import { wasHelped } from '../../../../shared/rules/game.ts';
import { modeOf } from '../../../../shared/rules/record.ts';
import { listTiles } from '../../../../shared/rules/tiles.ts';
import { analyseHand, decisionsIn } from '../../../../shared/strategy/analysis.ts';
import { gradeOf } from '../../../../shared/strategy/grades.ts';

const add = (numbers) => numbers.reduce((total, each) => total + each, 0);
const most = (numbers) => Math.max(0, ...numbers);
const least = (numbers) => (numbers.length > 0 ? Math.min(...numbers) : null);
const inOrderOf = (time) => (a, b) => time(a) - time(b) || (a.id < b.id ? -1 : 1);

function facts(game) {
  const { header, actions, hands, status } = game;
  const scoresOf = (seat) =>
    hands
      .filter((hand) => hand.seat === seat && hand.phase === 'over')
      .map(({ open }) =>
        header.rules.scoring === 'digits' ? Number(listTiles(open).join('')) : add(listTiles(open)),
      );
  const [mine, hers] = [scoresOf(1), modeOf(header) === 'match' ? scoresOf(2) : []];
  const choices = hands
    .filter((hand) => hand.seat === 1 && hand.phase === 'over')
    .flatMap((hand) => analyseHand(game, hand).turns.flatMap(decisionsIn))
    .filter(({ options }) => options.some(({ cost }) => cost > 0))
    .map(({ made }) => gradeOf(made.cost, modeOf(header) === 'match' ? 'share' : 'points'));
  return {
    ...header,
    mode: modeOf(header),
    status,
    isFinished: status === 'finished',
    isFair: header.dice.kind === 'random' && modeOf(header) !== 'friends' && !wasHelped(game),
    isClassic:
      header.rules.tiles === 9 && header.rules.oneDie === 'tiles' && header.rules.scoring === 'sum',
    mood: modeOf(header) === 'match' ? header.seats[1].mood : undefined,
    clock: actions[0].offset,
    ended: actions.at(-1).at,
    day: dayOf(actions.at(-1)),
    codeDay: dayOfCode(header.dice.code),
    mine,
    /** As in WLLWW. */
    story: hers
      .map((score, round) => (mine[round] < score ? 'W' : mine[round] > score ? 'L' : ''))
      .join(''),
    choices,
  };
}

function longestRow(boxes) {
  const on = (day) => boxes.find(({ codeDay }) => codeDay === day);
  const from = ({ codeDay, clock }) => {
    const overDateLine = on(codeDay + 2)?.clock - clock >= 720 && on(codeDay + 2);
    const next = on(codeDay + 1) ?? overDateLine;
    return next ? 1 + from(next) : 1;
  };
  return most(boxes.map(from));
}

/** Each mat's figure, and the figure that earns it. */
function figures(games) {
  const finished = games.filter((game) => game.isFinished);
  const fair = games.filter((game) => game.isFair && game.rules.tiles > 6);
  const own = games.filter(({ mode }) => mode !== 'friends');
  const fairlyFinished = fair.filter((game) => game.isFinished);
  const solos = fairlyFinished.filter((game) => game.mode === 'solo' && game.isClassic);
  const matches = fairlyFinished.filter((game) => game.mode === 'match');
  const wins = matches.filter(({ story }) => story.endsWith('W'));
  const tests = fairlyFinished.filter(({ choices }) => choices.length >= 10);
  const slips = ({ choices }) => choices.filter((grade) => grade !== 'best').length;
  const boxesIn = ({ mine }) => mine.filter((score) => score === 0).length;
  const boxes = add(own.filter(({ rules }) => rules.tiles > 6).map(boxesIn));
  const roundsWon = ({ story }) => story.replaceAll('L', '').length;
  const count = (wanted) => finished.filter(wanted).length;
  const days = finished.map(({ day }) => day);
  const streak = longestRow(finished.filter(({ dice }) => dice.kind === 'daily'));
  const runs = games
    .filter(
      ({ mood, dice, rules }) => mood === 'sharp' && dice.kind === 'random' && rules.tiles > 6,
    )
    .map((game) => (wins.includes(game) ? 'W' : ' '))
    .join('')
    .split(' ');
  const asSums = ({ rules }, scores) =>
    scores.filter((score) => rules.scoring === 'sum' || score === 0);
  const bestTotal = least(solos.map(({ mine }) => add(mine)));

  const atLeast = (goal, figure) => ({ isMet: figure >= goal, reached: Math.min(goal, figure) });
  const atMost = (goal, figure) => ({
    isMet: figure !== null && figure <= goal,
    reached: figure === null ? null : Math.max(goal, figure),
  });
  return {
    'first-game': atLeast(1, finished.length),
    'first-box': atMost(0, least(own.flatMap((game) => asSums(game, game.mine)))),
    'first-daily': atLeast(
      1,
      count(({ dice }) => ['daily', 'late'].includes(dice.kind)),
    ),
    'good-company': atLeast(
      1,
      count(({ mode }) => mode === 'friends'),
    ),
    'house-rules': atLeast(
      1,
      count(({ isClassic }) => !isClassic),
    ),
    'real-dice': atLeast(
      1,
      count(({ dice }) => dice.kind === 'own'),
    ),
    'first-win': atLeast(3, most(finished.map(roundsWon))),
    whitewash: atLeast(3, most(matches.map(({ story }) => story.split('L')[0].length))),
    comeback: atLeast(
      3,
      most(matches.filter(({ story }) => story.startsWith('LL')).map(roundsWon)),
    ),
    'last-tile': atMost(0, least(wins.flatMap((game) => asSums(game, game.mine.slice(-1))))),
    'three-moods': atLeast(3, new Set(wins.map(({ mood }) => mood)).size),
    'hat-trick': atLeast(3, most(runs.map((run) => run.length))),
    flawless: atMost(0, least(tests.map(slips))),
    'clear-head': atLeast(
      10,
      tests.filter(({ choices }) => !/mistake|blunder/.test(choices.join())).length,
    ),
    'hard-cheese': atMost(0, least(tests.filter(({ story }) => story.endsWith('L')).map(slips))),
    'under-30': atMost(29, bestTotal),
    'steady-hand': atLeast(
      5,
      most(solos.map(({ mine }) => mine.filter((score) => score <= 9).length)),
    ),
    clockwork: atLeast(25, tests.filter((game) => slips(game) === 0).length),
    double: atLeast(2, most(fair.map(boxesIn))),
    'bakers-dozen': atLeast(13, boxes),
    'under-15': atMost(14, bestTotal),
    'twelve-tiles': atMost(
      0,
      least(fair.filter(({ rules }) => rules.tiles === 12).flatMap(({ mine }) => mine)),
    ),
    gross: atLeast(144, boxes),
    'corner-table': atLeast(100, wins.filter(({ mood }) => mood === 'sharp').length),
    'week-of-dailies': atLeast(7, streak),
    regular: atLeast(20, new Set(days).size),
    'hundred-games': atLeast(100, finished.length),
    'month-of-dailies': atLeast(30, streak),
    'thousand-games': atLeast(1000, finished.length),
    'three-years': atLeast(1095, days.length > 0 ? most(days) - Math.min(...days) : 0),
  };
}

export function plainMats(history) {
  const ended = history
    .map(facts)
    .filter(({ status }) => status !== 'open')
    .sort(inOrderOf((game) => game.ended));
  const boxes = ['daily', 'late'].flatMap((kind) =>
    ended.filter(({ dice, isFinished }) => dice.kind === kind && isFinished),
  );
  const games = ended.filter(
    (game) =>
      !boxes.includes(game) || game === boxes.find(({ codeDay }) => codeDay === game.codeDay),
  );
  const after = (count) => figures(games.slice(0, count));

  /** A mat that is met stays met, so the first game to meet it can be found by halves. */
  function firstToMeet(id, fewest, enough) {
    if (enough - fewest === 1) return games[fewest];
    const middle = Math.floor((fewest + enough) / 2);
    return after(middle)[id].isMet
      ? firstToMeet(id, fewest, middle)
      : firstToMeet(id, middle, enough);
  }
  return Object.entries(after(games.length)).map(([id, { isMet, reached }]) => {
    const game = isMet && firstToMeet(id, 0, games.length);
    return { id, reached, earned: game ? { gameId: game.id, day: game.day } : null };
  });
}
