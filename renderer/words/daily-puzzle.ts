// The words of the daily puzzle.
import type { Refusal } from '../../shared/bridge.ts';
import { isoDay, type Day } from '../../shared/calendar.ts';
import type { RowHint } from '../../shared/daily-puzzle/hints.ts';
import type { PuzzleBox, PuzzleId } from '../../shared/daily-puzzle/ids.ts';
import type { Medal } from '../../shared/daily-puzzle/progress.ts';
import type { WrongTurn } from '../../shared/daily-puzzle/row.ts';
import { listTiles, type Tiles } from '../../shared/rules/tiles.ts';
import {
  allOf,
  anyOf,
  dayName,
  longDayName,
  number,
  plural,
  sentences,
  tileList,
} from './format.ts';
import { refusalText } from './refusals.ts';

type Medals = readonly (Medal | undefined)[];

export const BOX_NAMES: Readonly<Record<PuzzleBox, string>> = {
  1: 'First box',
  2: 'Second box',
  3: 'Third box',
};
export const SHORT_BOX_NAMES: Readonly<Record<PuzzleBox, string>> = {
  1: 'First',
  2: 'Second',
  3: 'Third',
};
export const MEDALS: Readonly<Record<Medal, string>> = { gold: 'Gold', silver: 'Silver' };

export const DAILY_PUZZLE = {
  title: (puzzle: PuzzleId, today: Day): string => {
    if (puzzle.kind === 'extra') return `Extra puzzle ${number(puzzle.number)}`;
    return puzzle.number === today ? 'Today’s puzzle' : `Puzzle of ${dayName(puzzle.number)}`;
  },
  boxes: 'The three boxes',
  teaching: 'Shut tiles for each roll in turn, and use every roll.',
  dare: 'Marge saw the rolls one at a time, and got stuck. You need not.',
  forGold: 'Gold is for no hint and no going back.',
  forSilver: 'This one is for silver now.',
  rolls: (rolls: readonly number[]): string => `Rolls: ${rolls.join(', ')}`,
  used: (used: number, rolls: number): string => `${used} of ${rolls} used.`,
  position: (open: Tiles, roll: number): string => `Open: ${tileList(open)}. Make ${roll}.`,
  toCome: (rolls: readonly number[]): string =>
    rolls.length > 0 ? `Still to come: ${rolls.join(', ')}.` : 'This is the last roll.',
  next: (roll: number): string => `Now make ${roll}.`,
  stuck: (roll: number): string => `Nothing makes ${roll}.`,
  wayOut: 'Take back, or start again.',
  tookBack: 'Taken back.',
  startedAgain: 'Started again.',
  takeBack: 'Take back',
  startAgain: 'Start again',
  hint: 'Hint',
  nextBox: 'Next box',
  more: 'More rows',
  calendar: 'Calendar',
  result: 'Result',
  verdicts: {
    gold: 'Every roll used, with no help.',
    silver: 'Every roll used.',
  } satisfies Record<Medal, string>,
  streak: (days: number): string => plural(days, '# day in a row.', '# days in a row.'),
  seeMarge: 'Marge’s try',
  margesBox: 'Marge’s box',
  copy: 'Copy result',
  unread: (refusal: Refusal): string => `Your puzzles could not be read. ${refusalText(refusal)}`,
  retry: 'Try again',
};

/** A move as it is chalked under its roll. */
export function moveSum(move: Tiles): string {
  return listTiles(move).join('+');
}

function shutReason(hint: Extract<RowHint, { step: 'shut' }>): string {
  switch (hint.why) {
    case 'only-move':
      return `Nothing else makes ${hint.roll}.`;
    case 'any-move':
      return `Any way of making this ${hint.roll} will do.`;
    case 'only-taker':
      return `The ${hint.tile} has to go, and only this ${hint.roll} can take it.`;
    case 'needed-later': {
      const [work, needy] = [anyOf(hint.work.map(moveSum)), allOf(hint.needy)];
      return hint.work.length === 1
        ? `No other choice leaves enough for the ${needy} still to come.`
        : `Only ${work} will leave enough for the ${needy} still to come.`;
    }
  }
}

function spoiltText({ spoilt }: WrongTurn): string {
  return plural(
    spoilt.length,
    `That left nothing for the ${allOf(spoilt)} to come.`,
    `That left no way to make the ${allOf(spoilt)} to come.`,
  );
}

export function hintText(hint: RowHint): string {
  if (hint.step === 'shut') return sentences(`Shut ${tileList(hint.move)}.`, shutReason(hint));
  return sentences(
    plural(hint.count, 'Take back one move.', 'Take back # moves.'),
    `You shut ${tileList(hint.move)} for the ${hint.roll}.`,
    spoiltText(hint),
  );
}

export function margesSlip(wrong: WrongTurn, left: number): string {
  return sentences(
    `Marge shut ${tileList(wrong.move)} for the ${wrong.roll}, which is best on average.`,
    spoiltText(wrong),
    `She was stuck with a score of ${left}.`,
  );
}

const MEDAL_SIGNS = { gold: '🥇', silver: '🥈', none: '⬜' };

/** For a chat, so it is the same in every region. It has no roll and no tile in it. */
export function puzzleToShare(puzzle: PuzzleId, medals: Medals, streak: number): string {
  const opening = sentences(
    puzzle.kind === 'daily'
      ? `Shut the Box, puzzle ${isoDay(puzzle.number)}.`
      : `Shut the Box, extra puzzle ${puzzle.number}.`,
    streak > 0 && (streak === 1 ? 'Streak: 1 day.' : `Streak: ${streak} days.`),
  );
  const boxes = medals.map((medal, index) => `${index + 1} ${MEDAL_SIGNS[medal ?? 'none']}`);
  return `${opening}\n${boxes.join('  ')}`;
}

export const PUZZLE_CALENDAR = {
  title: 'The daily puzzle',
  showPuzzles: 'Puzzles',
  showBoxes: 'Daily boxes',
  streak: (days: number): string => plural(days, 'day in a row', 'days in a row'),
  today: 'Today’s puzzle',
  coming: (day: Day): string => `${longDayName(day)}. Still to come.`,
  standing: 'Your puzzles',
  about:
    'Any one box, begun on its day and finished, keeps the streak. Past days can still be played.',
  play: 'Play',
  medals(medals: Medals): string {
    const count = (medal: Medal): number => medals.filter((each) => each === medal).length;
    return `Puzzle: ${count('gold')} gold and ${count('silver')} silver.`;
  },
  unplayed: (day: Day): string => `${longDayName(day)}. No box of its puzzle is done.`,
};
