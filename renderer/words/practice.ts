// The words of Practice.
import type { Refusal } from '../../shared/bridge.ts';
import type { Day } from '../../shared/calendar.ts';
import type { Choice } from '../../shared/rules/record.ts';
import type { Topic } from '../../shared/strategy/exercises.ts';
import type { Position } from '../../shared/strategy/options.ts';
import { goalText } from './coach.ts';
import { dayName, tileList } from './format.ts';
import { choiceName } from './names.ts';
import { refusalText } from './refusals.ts';

function question({ roll }: Position): string {
  return roll === null ? 'One die or two?' : `You rolled ${roll}. Which tiles?`;
}

export const PRACTICE = {
  title: 'Practice',
  exercise: 'Exercise',
  goOn: { again: 'Try again', next: 'Next exercise', ending: 'Finish' },
  more: 'Five more',
  done: 'Done',
  place: (place: number, all: number): string => `${place} of ${all}`,
  fromGame: (day: Day): string => `From your game on ${dayName(day)}`,
  comesBack: 'A mistake keeps coming back until you answer it right on a later day.',
  unread: (refusal: Refusal): string =>
    `Your own mistakes could not be read. ${refusalText(refusal)}`,
  question,
  news: (position: Position): string =>
    [`Open: ${tileList(position.open)}.`, goalText(position.goal), question(position)].join(' '),
  right: 'Right.',
  noneBetter: 'Nothing is better.',
  wrong: 'Not quite.',
  best: (best: Choice): string => `The best is ${choiceName(best)}.`,
  tally: (right: number, all: number): string => `${right} of ${all} right`,
  faultless: 'Marge could have done no better.',
  toRemember: 'Worth remembering for your next game:',
  unsaved: (refusal: Refusal): string => `That answer was not saved. ${refusalText(refusal)}`,
};

export const TOPIC_ADVICE: Readonly<Record<Topic, string>> = {
  'few-tiles': 'Shut as few tiles as you can.',
  'big-tile': 'Be rid of a big tile when a roll allows it.',
  'common-rolls': 'See which rolls the other tiles can still make.',
  dice: 'Think whether one die or two suits what is left.',
  target: 'Count the rolls that get you under the score to beat.',
  'handy-tiles': 'Keep the tiles that go into many rolls.',
  digits: 'In digits, see what number the open tiles will read.',
  other: 'Some choices turn on the rolls after next.',
};
