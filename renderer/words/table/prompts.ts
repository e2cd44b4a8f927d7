// What the table asks of the player, and why a press did nothing.
import { refereeOf } from '../../../shared/formats/index.ts';
import type { DiceCount, Face } from '../../../shared/rules/dice.ts';
import { scoreToBeat, seatsToCome } from '../../../shared/rules/goal.ts';
import type { GameHeader, Seat } from '../../../shared/rules/record.ts';
import { allowsOneDie, fullBox, scoreFor, type Rules } from '../../../shared/rules/rules.ts';
import type { Tiles } from '../../../shared/rules/tiles.ts';
import type { Lesson } from '../../../shared/settings.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import { allOf, number, tileList } from '../format.ts';
import { about, oneDieRule, seatName } from '../names.ts';
import type { Question } from '../question.ts';

/** Picks among three sentences: for one die, for two, or for a choice. */
function byDice(allowed: readonly DiceCount[], one: string, two: string, either: string): string {
  if (allowed.length > 1) return either;
  return allowed.includes(1) ? one : two;
}

export const PROMPTS = {
  toRoll: (seat: Seat): string =>
    about(seat, 'Your turn to roll.', (name) => `${name}’s turn to roll.`),
  toRollOne: (seat: Seat): string =>
    about(seat, 'Your turn: one die only now.', (name) => `${name}’s turn: one die only now.`),
  /** Only among friends, so never of the owner. */
  upNext: (seat: Seat): string => `${seatName(seat)} is next.`,
  chooseDice: (seat: Seat): string =>
    about(seat, 'Your turn: one die or two?', (name) => `${name}’s turn: one die or two?`),
  throwing: (seat: Seat): string => about(seat, 'You roll…', (name) => `${name} rolls…`),
  toShut: (roll: number): string => `Shut tiles that add up to ${roll}.`,
  rolled: (seat: Seat, roll: number): string => `${seatName(seat)} rolls ${roll}.`,
  lifts: (seat: Seat, tiles: Tiles): string => `${seatName(seat)} shuts ${tileList(tiles)}.`,
  toEnter: (seat: Seat, allowed: readonly DiceCount[]): string =>
    about(
      seat,
      byDice(
        allowed,
        'Throw one die, and enter what you see.',
        'Throw two dice, and enter what you see.',
        'Throw one die or two dice, and enter what you see.',
      ),
      (name) =>
        byDice(
          allowed,
          `Throw one die for ${name}, and enter what you see.`,
          `Throw two dice for ${name}, and enter what you see.`,
          `Throw one die or two dice for ${name}, and enter what you see.`,
        ),
    ),
  entered: (faces: readonly Face[]): string =>
    faces.length === 0 ? 'No face entered yet.' : `Entered: ${allOf(faces)}.`,
  /** What the hand would score as it stands, and how that compares. */
  scoreSoFar({ rules, goal, open }: Position): string {
    const [score, target] = [scoreFor(rules, open), scoreToBeat(goal)];
    const stands = {
      sum: `The open tiles add up to ${score}`,
      digits: `The open tiles read ${score}`,
    }[rules.scoring];
    if (target === undefined) return `${stands}.`;
    if (score >= target) return `${stands}. The score to beat is ${target}.`;
    return seatsToCome(goal) === 0
      ? `${stands}, which already beats ${target}.`
      : `${stands}: the lowest so far, with ${number(seatsToCome(goal))} still to play.`;
  },
};

interface Circumstances {
  readonly seat: Seat;
  readonly rules: Rules;
  readonly roll: number | null;
  readonly selectedSum: number;
  readonly allowed: readonly DiceCount[];
}

export const OBJECTIONS = {
  'shut-owed': ({ roll, selectedSum }) =>
    `First shut tiles that add up to ${roll}. You have selected ${selectedSum}.`,
  'answer-owed': () => 'First pick some tiles and press Shut, or say that you’re stuck.',
  'score-owed': () => 'First give your score.',
  'roll-first': () => 'Roll the dice first.',
  'two-dice-only': ({ rules }) =>
    rules.oneDie === 'never' ? oneDieRule(rules) : 'One die is not allowed yet.',
  'one-die-only': ({ rules }) => oneDieRule(rules),
  'opponents-turn': ({ seat }) => `It is ${seatName(seat)}’s turn.`,
  'box-finished': () => 'There is nothing to roll: this box is finished.',
  'enter-faces': () => 'These are your own dice: enter their faces.',
  'nothing-to-hint': ({ allowed }) =>
    allowed.includes(1)
      ? 'There is nothing to choose yet. Roll the die.'
      : 'There is nothing to choose yet. Roll the dice.',
  'no-help': () => 'There is no help in the harder Cup.',
  'sealed-dice': () => 'These dice were sealed before the game, so no roll can be taken back.',
  'game-over': () => 'The game is over, so its rolls stand.',
  'nothing-to-take-back': () => 'There is no roll to take back.',
  'no-such-face': () => 'A die shows 1 to 6.',
  'wrong-face-count': ({ allowed }) =>
    byDice(
      allowed,
      'This roll takes one die.',
      'This roll takes two dice.',
      'This roll takes one die or two dice.',
    ),
} satisfies Record<string, (circumstances: Circumstances) => string>;

/** Why a press did nothing. */
export type Objection = keyof typeof OBJECTIONS;

const LESSON_TEXTS: Readonly<Record<Lesson, (header: GameHeader) => string>> = {
  roll: () =>
    'Whatever stays open is your score, and low wins. Roll, then shut tiles that add up to the dice.',
  select: () =>
    'Pick one tile or several that add up to the roll, then press Shut. The number keys work too.',
  stuck: ({ rules }) =>
    ({
      sum: 'When no open tiles can make the roll, the box is finished. Their sum is the score.',
      digits:
        'When no open tiles can make the roll, the box is finished. Read as one number, they are the score.',
    })[rules.scoring],
  'one-die': ({ rules }) =>
    ({
      sum: allowsOneDie(rules, fullBox(rules))
        ? 'You may always roll one die instead. It helps only when the box is nearly empty.'
        : 'Now you may choose one die or two. One die pays only on a nearly empty box.',
      digits: 'Now you may choose one die or two, afresh on each roll.',
    })[rules.scoring],
  'help-costs': () =>
    'A game with help from a hint, the odds or the tutor sets no personal best, and earns none of the mats for skill.',
  match(header) {
    const round =
      header.seats.length === 2
        ? 'You each play a box, and the lower score takes the round.'
        : 'You each play a box, and the lowest score takes the round.';
    const wins = refereeOf(header).winningTally ?? 1;
    return `${round} ${RACES[wins] ?? `First to ${number(wins)} rounds wins.`}`;
  },
};

const RACES: Readonly<Record<number, string>> = {
  1: 'One round wins the game.',
  2: 'First to two rounds wins.',
  3: 'First to three rounds wins.',
  5: 'First to five rounds wins.',
};

export function lessonText(lesson: Lesson, header: GameHeader): string {
  return LESSON_TEXTS[lesson](header);
}

export function helpQuestion(header: GameHeader): Question {
  return {
    heading: 'Play this game with help?',
    body: lessonText('help-costs', header),
    answers: { yes: 'Help me', no: 'I’ll manage' },
  };
}
