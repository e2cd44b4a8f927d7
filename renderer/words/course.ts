// The short course. A test plays by exactly what these ideas say, and holds the ending's claim.
import type { Idea } from '../../shared/strategy/course.ts';

export const IDEA_WORDS: Readonly<Record<Idea, { name: string; teaching: string }>> = {
  'few-tiles': {
    name: 'Shut as few tiles as you can',
    teaching:
      'One tile is better than two, and two than three. Each that you keep helps to make a later roll.',
  },
  'big-tile': {
    name: 'Then go for the biggest',
    teaching:
      'Among ways with equally few tiles, take the one with the biggest. Big tiles are hard to be rid of.',
  },
  'common-rolls': {
    name: 'Keep a way to make 6, 7 and 8',
    teaching:
      'They are the commonest rolls. If one choice leaves more of them than the rest, take it, whatever its tiles.',
  },
  dice: {
    name: 'Save one die for the very end',
    teaching: 'Stay with two dice until the open tiles add up to 6 or less. Then roll one.',
  },
  target: {
    name: 'Aim at the score to beat',
    teaching:
      'If the next roll could get you under it, pick the tiles and dice that make that likeliest. This comes before all else.',
  },
};

export const COURSE = {
  title: 'The short course',
  take: 'Take the short course',
  offer: 'Five ideas, tried on the box, take a beginner close to perfect play.',
  place: (idea: number, ideas: number, attempt: number, attempts: number): string =>
    `Idea ${idea} of ${ideas} · Try ${attempt} of ${attempts}`,
  ending: 'That is the whole course',
  worth:
    'On the classic box, these five alone come within a tenth of a point a round of perfect play.',
};
