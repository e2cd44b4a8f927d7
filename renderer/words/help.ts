// The words of How to play. The keys and the tips have words of their own.
import type { Format } from '../../shared/formats/index.ts';
import { scoreFor, type Rules } from '../../shared/rules/rules.ts';
import type { Tiles } from '../../shared/rules/tiles.ts';
import type { Terms } from '../../shared/setup.ts';
import { allOf, number } from './format.ts';
import { formatName, rulesName, seatName } from './names.ts';

export const HELP = { title: 'How to play' };

export const RULES = {
  heading: 'The rules',
  others: (rules: Rules): string => `${rulesName(rules)}: look at others`,
  othersNote: 'These change only this page. Digits are played with nine tiles, and in Rounds.',
  steps: { roll: '1. Roll', shut: '2. Shut', again: '3. Roll again', score: '4. Score' },
  roll: (tiles: number): string => `Every round starts with all ${tiles} tiles open.`,
  shut: 'Pick any open tiles that add up to exactly the roll, and shut them. If you can, you must.',
  score: (rules: Rules, open: Tiles): string =>
    rules.scoring === 'digits'
      ? `When nothing makes the roll, you read the open tiles as one number: here, ${scoreFor(rules, open)}. Shut them all, and you score 0.`
      : `When nothing makes the roll, you score the open tiles: here, ${scoreFor(rules, open)}. Shut them all, and you score 0.`,
};

export const WINNING = {
  heading: 'How a game is won',
  yours: 'Your game',
  inForce: (terms: Terms): string => `${formatName(terms)}: ${allOf(terms.seats.map(seatName))}.`,
  details: {
    totals: 'Equal totals share a place. Solo is always five rounds; Friends play 1, 3, 5 or 10.',
    rounds:
      'A tie for lowest counts for nobody. The lead passes on each round, and whoever follows knows the score to beat. Against Marge, it is first to three.',
    knockout: 'If all who are left go out together, the lowest total wins.',
  } satisfies Record<Format['kind'], string>,
  outright: 'A shut box takes the round outright, and later seats do not play it.',
  mayBeOutright: 'Friends may let a shut box take the round outright.',
  notInDigits: 'Not played in digits, where one bad hand would swamp any total.',
  manySeats: (seats: number): string =>
    `With ${number(seats)} seats, Marge and the coach take each later seat to aim at this hand’s score alone.`,
  friends:
    'Friends, on Home, starts a short game of totals. For any other, open Options under More ways to play. Friends seat two to eight, and Marge may be one of them, so you need nobody else.',
};

export const STORY = {
  heading: 'The story',
  paragraphs: [
    'Nobody knows who built the first box. The tale told in pubs gives it to the sailors and fishermen of Normandy, who needed a game that would not slide off the table. By the middle of the last century it had a place on English bars, where it is played to this day.',
    'Marge has had the corner table since 1962. She plays perfectly and sees only what you see. The dice are sealed before the first move, and you can check them afterwards: press Seal on the result, or choose Check the Seal in the Game menu.',
  ],
};
