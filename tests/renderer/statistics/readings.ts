// How to work out each figure from the plain facts of the games or rounds that it opens.
import {
  dayName,
  dayRange,
  number,
  percent,
  signed,
} from '../../../renderer/words/formatting/format.ts';
import { t } from '../../../shared/language/translate.ts';
import { sumOf } from '../../../shared/lists.ts';
import { habitOf, type Habit } from '../../../shared/strategy/grades.ts';
import { count, mistakesIn, nameOf, person, within } from '../../main/store/figures/plain-count.ts';
import { comeback } from '../../main/store/figures/plain-lists.ts';

const size = (list) => number(list.length);
const total = (list, key) => sumOf(list, (item) => item[key]);
const mean = (list, key) => total(list, key) / list.length;
const daysOf = (rounds) => [...new Set(rounds.map(({ day }) => day))].sort((a, b) => a - b);
const isShut = ({ score }) => score === 0;
const seatOf = ({ seats }, name) =>
  seats.findIndex((seat) => person(nameOf(seat)) === person(name));

/** No figure reads so. */
const STRAYS = 'a list with others in it';
/** The size of a list that should hold nothing but these. */
const allAre = (list, wanted) => (list.every(wanted) ? size(list) : STRAYS);

function accuracy(rounds) {
  const graded = rounds
    .flatMap(({ decisions }) => decisions)
    .filter(({ wasBest }) => wasBest !== undefined);
  return { graded: graded.length, best: count(graded, ({ wasBest }) => wasBest) };
}

function markedBoxes([game], { game: { rounds, seat }, filter }) {
  const marked = game.hands.filter((hand) => hand.seat === seat && rounds.includes(hand.round));
  return within(marked, filter).filter(isShut);
}

function faces(player) {
  return (games, { texts: [face] }) => {
    const hands = games.flatMap(({ game, seats }) =>
      game.hands.filter(({ seat }) => seats[seat - 1].kind === player),
    );
    const rolled = hands.flatMap(({ turns }) => turns.flatMap(({ dice }) => dice));
    return [`${face}  ${number(count(rolled, (each) => each === Number(face)))}`];
  };
}

/** A row of a chart: its first cell, and then how many rounds it has. */
const bar =
  (holds) =>
  (rounds, { texts: [value] }) => [
    `${value}  ${allAre(rounds, (hand) => holds(hand, Number(value)))}`,
  ];

function habit(rounds, { texts, drill }) {
  const { among } = drill.listing.only;
  const shows = ({ position, choice }) => habitOf(position, choice) === among;
  if (
    !rounds.every((hand) => mistakesIn([hand]).some(shows)) ||
    !texts.includes(t(`habit-${among as Habit}`))
  )
    return STRAYS;
  const mistakes = mistakesIn(rounds).filter(shows);
  const cost = number(total(mistakes, 'cost'), drill.mode === 'solo' ? 1 : 2);
  return [cost, `over ${mistakes.length}`];
}

const inLeague =
  (holds) =>
  (list, { drill }) => {
    const { player, rival = player } = drill.listing.only;
    return allAre(list, (item) => holds(item, seatOf(item, player), seatOf(item, rival)));
  };
const lead = (sign) =>
  inLeague(
    ({ status, places }, own, rivals) =>
      status === 'finished' && Math.sign(places[rivals] - places[own]) === sign,
  );

/**
 * By the name of what is pressed. Each gives the text, or texts, that must be shown with it. Two
 * spaces stand between neighbouring cells or lines.
 */
export const READINGS = [
  [/^Average score$/, (rounds) => [number(mean(rounds, 'score'), 2)]],
  [/^Boxes shut$/, (rounds) => allAre(rounds, isShut)],
  [/^Rounds played$/, size],
  [/^Games played$/, (games) => allAre(games, ({ status }) => status === 'finished')],
  [/^Best Solo total$/, ([best]) => [best.totals[0], dayName(best.day)]],
  [/^Days in a row$/, (rounds) => [`Days in a row  ${daysOf(rounds).length}`]],
  [
    /^Against /,
    (games) => {
      const won = count(games, ({ ending }) => ending === 'won');
      return [`${won}–${games.length - won}  matches`];
    },
  ],
  [
    /^Daily boxes$/,
    (games) => {
      const won = count(games, ({ par, totals }) => totals[0] < par);
      const tied = count(games, ({ par, totals }) => totals[0] === par);
      return [`${won + tied} of ${games.length}`, `${tied} level with Marge ${won} under par`];
    },
  ],

  [/^Average score by /, (rounds) => [`${size(rounds)}  ${number(mean(rounds, 'score'), 1)}`]],
  [
    /^Rounds played each day/,
    (rounds) => [`${daysOf(rounds).map(dayName).join()}  ${size(rounds)}`],
  ],
  [/each score/, bar(({ score }, value) => score === value)],
  [/each tile standing/, bar(({ standing }, tile) => standing.includes(tile))],
  [/ended by each roll/, bar(({ stuckOn }, roll) => stuckOn === roll)],
  [/^Your faces/, faces('owner')],
  [/^Marge’s faces/, faces('opponent')],

  [
    /^Last shut box$/,
    (...press) => [
      markedBoxes(...press)
        .map(({ day, round }) => `${dayName(day)}  in round ${round}`)
        .join(),
    ],
  ],
  [/^Most boxes/, (...press) => [`game  ${markedBoxes(...press).length}`]],
  [/^Biggest comeback$/, ([game]) => [`comeback  ${comeback(game)}`, dayName(game.day)]],
  [
    /^Worst round$/,
    (rounds) => [
      ...rounds.map(({ score }) => `round  ${score}`),
      `${['', ' on', ' twice last on'][rounds.length] ?? ` ${rounds.length} times last on`} ${dayName(rounds[0].day)}`,
    ],
  ],
  [
    /^Longest wait/,
    (rounds) => [
      `box  ${allAre(rounds, (hand) => !isShut(hand))}`,
      dayRange(rounds.at(-1).day, rounds[0].day),
    ],
  ],
  [/^Busiest day$/, (rounds) => [`day  ${size(rounds)}`, ...daysOf(rounds).map(dayName)]],
  [/: total \d+$/, ([game]) => [`${dayName(game.day)}  ${game.totals[0]}`]],

  [/^Accuracy$/, (rounds) => [`in ${accuracy(rounds).best} of ${accuracy(rounds).graded}`]],
  [
    /^Accuracy by /,
    (rounds) => {
      const { graded, best } = accuracy(rounds);
      return [`${number(graded)}  ${percent(best / graded, 1)}`];
    },
  ],
  [/^Cost in Solo$/, (rounds) => [number(mean(rounds, 'cost'), 2), `over ${size(rounds)}`]],
  [
    /^Cost in matches$/,
    (rounds) => [number(100 * mean(rounds, 'cost'), 1), `over ${size(rounds)}`],
  ],
  [/^Luck in Solo$/, (rounds) => [signed(total(rounds, 'luck'), 1), `over ${size(rounds)}`]],
  [
    /^(Luck in matches|Marge’s luck)$/,
    (rounds) => [signed(total(rounds, 'luck'), 2), `over ${size(rounds)}`],
  ],
  [/^Rounds with this habit$/, habit],

  [/: Wins, /, inLeague(({ status, places }, own) => status === 'finished' && places[own] === 1)],
  [/: Games, /, inLeague(({ status }, own) => status === 'finished' && own >= 0)],
  [/: Rounds, /, inLeague(({ seat }, own) => seat === own + 1)],
  [/: Boxes shut, /, inLeague((hand, own) => hand.seat === own + 1 && isShut(hand))],
  [/: Ahead, /, lead(1)],
  [/: Behind, /, lead(-1)],
  [/: Level, /, lead(0)],
];
