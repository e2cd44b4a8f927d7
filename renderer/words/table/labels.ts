// The table's buttons, cards and odds.
import type { Unit } from '../../../shared/rules/goal.ts';
import { seatOf } from '../../../shared/rules/game.ts';
import { OPPONENT_SEAT, type GameHeader, type Seat } from '../../../shared/rules/record.ts';
import { ordinal } from '../format.ts';
import { about, seatName } from '../names.ts';

export const TABLE = {
  name: 'The table',
  hint: 'Hint',
  odds: 'Odds',
  calendar: 'Calendar',
  rolling: 'Rolling…',
  confirm: 'Confirm',
  hurry: (seat: Seat): string => `Hurry ${seatName(seat)}`,
  carryOn: 'Carry on',
  nextRound: 'Next round',
  playAgain: 'Play again',
  face: (face: number): string => `Face ${face}`,
  undo: 'Undo',
  boxShut: 'Box shut!',
  nothingStanding: 'Not a tile left standing.',
  nthShutBox: (count: number): string =>
    count === 1 ? 'Your first shut box.' : `Your ${ordinal(count)} shut box.`,
  hintNews: (advice: string, reason: string): string => `Hint: ${advice}. ${reason}`,
};

export const ODDS = {
  fits: 'Next roll fits',
  eitherFits: '1 / 2 dice fit',
  shut: 'Shut the box',
  tie: (seat: Seat, header: GameHeader): string =>
    seat.kind === 'owner' ? `Tie ${seatName(seatOf(header, { seat: OPPONENT_SEAT }))}` : 'Tie',
  now: (seat: Seat): string => about(seat, 'Your odds', (name) => `${name}’s odds`),
  next: (seat: Seat): string => about(seat, 'Your next box', (name) => `${name}’s next box`),
  values: { points: 'Expected score', share: 'Win (tie = ½)' } satisfies Record<Unit, string>,
};

export const TUTOR = {
  heading: 'A word from the tutor',
  play: 'Play on',
  show: 'Show me',
  think: 'Think again',
  better: 'There is a better choice.',
};
