// Do your own sums, in words for a child of five to eight.
import { range } from '../../../shared/lists.ts';
import type { SumAnswer } from '../../../shared/rules/answers.ts';
import type { Dice } from '../../../shared/rules/dice.ts';
import type { Scoring } from '../../../shared/rules/rules.ts';
import { listTiles, NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';
import { tileList } from '../format.ts';

const isOne = (tiles: Tiles): boolean => listTiles(tiles).length === 1;

export const SUMS = {
  stuck: 'I’m stuck',
  count: 'Count',
  myScore: 'Give my score',
  rolled: ([first, second]: Dice): string =>
    second === undefined ? `You roll one die: ${first}.` : `You roll ${first} and ${second}.`,
  toShut: 'Which tiles make your roll?',
  open: (tiles: Tiles): string => `Open: ${tileList(tiles)}.`,
  toBeat: (score: number): string => `The score to beat is ${score}.`,
  orStuck: 'Or are you stuck?',
  picked: (tiles: Tiles): string =>
    tiles === NO_TILES ? 'No tiles picked.' : `You’ve picked ${tileList(tiles)}.`,
  rightlyStuck: 'That’s right: you’re stuck.',
  toScore: 'Now work out your score.',
  right: 'That’s right!',
  secondGo: 'Have another go.',
  whatWasWrong(wrong: SumAnswer): string {
    if (wrong.kind === 'stuck') return 'Look again: there is a way.';
    if (wrong.kind === 'score') return `Not quite: it isn’t ${wrong.score}.`;
    return isOne(wrong.tiles)
      ? `Not quite: ${tileList(wrong.tiles)} doesn’t make it.`
      : `Not quite: ${tileList(wrong.tiles)} don’t make it.`;
  },
};

export const SCORE_QUESTION = {
  heading: 'What’s your score?',
  task(open: Tiles, scoring: Scoring): string {
    if (isOne(open)) return 'Just one tile is left.';
    return scoring === 'sum' ? 'Add up your tiles.' : 'Read your tiles as one long number.';
  },
  field: 'Your score',
  keypad: 'Numbers',
  count: 'Help me count',
  rubOut: 'Rub out',
  entered: (typed: string): string => (typed ? `Entered: ${typed}.` : 'Nothing entered yet.'),
  answer: 'That’s my score',
  notAScore: 'Put in your score with the numbers first.',
};

export const COUNTING = {
  heading: 'Let’s count together',
  digitsHeading: 'Let’s read it together',
  die: (face: number, from: number): string =>
    `A die with ${face}: ${range(from, from + face - 1).join(', ')}.`,
  tile: (tile: number, from: number): string =>
    `Tile ${tile}: ${range(from, from + tile - 1).join(', ')}.`,
  diceMake: (dice: Dice, roll: number): string =>
    dice.length === 1 ? `The die shows ${roll}.` : `The dice make ${roll}.`,
  tilesMake: (tiles: Tiles, amount: number): string =>
    isOne(tiles) ? `Your tile made ${amount}.` : `Your tiles made ${amount}.`,
  thereIsAWay: (roll: number): string => `There is a way to make ${roll}. Can you find it?`,
  noWay: (roll: number): string => `No open tiles make ${roll}, so you’re stuck.`,
  score: (score: number): string => `Your score is ${score}.`,
  read: (open: Tiles, score: number): string =>
    `Written side by side, ${tileList(open)} read ${score}.`,
  find: 'I’ll find it',
  chalk: (score: number): string => `Chalk up ${score}`,
};
