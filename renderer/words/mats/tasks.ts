// What each mat asks for, and how near the player has come.
import { MATS, type MatId, type MatStanding } from '../../../shared/mats/mats.ts';
import { number, plural } from '../format.ts';

type Nearness = (reached: number, goal: number) => string | undefined;

const soFar =
  (things: string): Nearness =>
  (reached, goal) =>
    `${number(reached)} of ${number(goal)} ${things} so far.`;
const atBest =
  (things: string): Nearness =>
  (reached, goal) =>
    reached > 0 ? `Your best is ${number(reached)} of ${number(goal)} ${things}.` : undefined;
const lowestRound: Nearness = (score) => `Your lowest round is ${number(score)}.`;
const lowestTotal: Nearness = (total) => `Your best total is ${number(total)}.`;
const fewestSlips: Nearness = (slips) =>
  plural(slips, 'You have been one choice away.', 'You have been # choices away.');

/** A mat that takes one game of any sort has no nearness. */
const TASKS: Readonly<Record<MatId, readonly [task: string, nearness?: Nearness]>> = {
  'first-game': ['Finish a game.'],
  'first-box': ['Shut the box.', lowestRound],
  'first-daily': ['Finish a daily box.'],
  'good-company': ['Finish a game among friends.'],
  'house-rules': ['Finish a game under house rules, from More ways to play.'],
  'real-dice': ['Finish a game with your own dice, from More ways to play.'],

  'first-win': ['Win a match against Marge, in any mood.', atBest('rounds')],
  whitewash: ['Beat Marge 3–0.', atBest('rounds before she took one')],
  comeback: ['Beat Marge from 0–2 down.', atBest('rounds won back')],
  'last-tile': [
    'Win a match on the last tile, by shutting the box in the deciding round.',
    (score) => `Your lowest round to win a match is ${number(score)}.`,
  ],
  'three-moods': ['Beat Marge when she is sleepy, chatty and sharp.', soFar('moods')],
  'hat-trick': ['Beat Sharp Marge in three matches running.', atBest('running')],

  flawless: [
    'Finish a game of ten choices or more, and make the best one every time.',
    fewestSlips,
  ],
  'clear-head': [
    'Finish ten games with no mistake or blunder. Slips are forgiven.',
    soFar('games'),
  ],
  'hard-cheese': ['Play a flawless match against Marge, and lose it anyway.', fewestSlips],
  'under-30': ['Finish a classic Solo game with a total under 30.', lowestTotal],
  'steady-hand': ['Keep all five rounds of a classic Solo game under 10.', atBest('rounds')],
  clockwork: ['Play 25 flawless games.', soFar('games')],

  double: ['Shut the box twice in one game.', atBest('boxes')],
  'bakers-dozen': ['Shut the box 13 times.', soFar('boxes')],
  'under-15': ['Finish a classic Solo game with a total under 15.', lowestTotal],
  'twelve-tiles': ['Shut a box of twelve tiles, from More ways to play.', lowestRound],
  gross: ['Shut the box 144 times.', soFar('boxes')],
  'corner-table': ['Win 100 matches against Sharp Marge.', soFar('matches')],

  'week-of-dailies': ['Play the daily box on its day, seven days running.', atBest('days')],
  regular: ['Finish a game on 20 different days.', soFar('days')],
  'hundred-games': ['Finish 100 games.', soFar('games')],
  'month-of-dailies': [
    'A month of dailies: play each on its day, 30 days running.',
    atBest('days'),
  ],
  'thousand-games': ['Finish a thousand games.', soFar('games')],
  'three-years': ['Finish a game three years after your first.', soFar('days')],

  'first-puzzle': ['Use every roll in a box of the puzzle.'],
  'twelve-in-gold': ['Win gold on a puzzle’s third box, of twelve tiles.'],
  'three-golds': ['Win gold on all three boxes of one day’s puzzle.'],
  'week-of-puzzles': ['Do a box of the puzzle on its day, seven days running.', atBest('days')],
  'extra-rows': ['Finish twelve of the puzzle’s extra boxes, from More rows.', soFar('boxes')],
  'fifty-golds': ['Win gold on 50 of the puzzle’s boxes.', soFar('golds')],
};

export function matTask(id: MatId): string {
  return TASKS[id][0];
}

export function matNearness({ id, reached }: MatStanding): string | undefined {
  return reached === null ? undefined : TASKS[id][1]?.(reached, MATS[id].goal);
}
