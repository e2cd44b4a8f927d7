// The table's buttons, cards and odds.
import type { Unit } from '../../../shared/rules/goal.ts';
import { seatOf } from '../../../shared/rules/game.ts';
import {
  OPPONENT_SEAT,
  type Choice,
  type GameHeader,
  type Seat,
} from '../../../shared/rules/record.ts';
import type { Grade } from '../../../shared/strategy/grades.ts';
import { amountText } from '../coach.ts';
import { ordinal } from '../format.ts';
import { about, choiceName, seatName } from '../names.ts';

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
  query(choice: Choice, grade: Grade, cost: number, unit: Unit): string {
    const [name, amount] = [choiceName(choice), amountText(cost, unit)];
    const verdict = {
      dice: {
        mistake: `Rolling ${name} is a mistake: on average it costs ${amount}.`,
        blunder: `Rolling ${name} is a blunder: on average it costs ${amount}.`,
      },
      tiles: {
        mistake: `Shutting ${name} is a mistake: on average it costs ${amount}.`,
        blunder: `Shutting ${name} is a blunder: on average it costs ${amount}.`,
      },
    }[choice.kind][grade === 'blunder' ? grade : 'mistake'];
    return `${verdict} There is a better choice.`;
  },
};
