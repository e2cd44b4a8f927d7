// What the game's things are called on screen.
import { dayOfDaily } from '../../shared/daily.ts';
import { refereeOf } from '../../shared/formats/index.ts';
import type { DiceCount } from '../../shared/rules/dice.ts';
import { nameKey } from '../../shared/rules/names.ts';
import {
  hasOwner,
  levelOf,
  type Choice,
  type GameHeader,
  type Level,
  type Mode,
  type Seat,
} from '../../shared/rules/record.ts';
import { CLASSIC, highestScore, sameRules, type Rules } from '../../shared/rules/rules.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import { allOf, number, plural, shortDayName } from './format.ts';

const UNBROKEN_PLUS = '\u00A0+\u00A0';
export const OWN_DICE = 'My own dice';
export const PUB_ROUND = 'Pub round';
const DICE_SOURCE_NAMES = {
  random: [],
  daily: [],
  late: ['Played late'],
  given: ['Given code'],
  own: [OWN_DICE],
};

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: 'Solo',
  marge: 'Against Marge',
  friends: 'Friends',
};
export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  sharp: 'Sharp',
  chatty: 'Chatty',
  sleepy: 'Sleepy',
};
export const AGAINST_MARGE: Readonly<Record<Level, string>> = {
  sharp: 'Against Marge',
  chatty: 'Against Chatty Marge',
  sleepy: 'Against Sleepy Marge',
};
const DICE_NAMES: Readonly<Record<DiceCount, string>> = { 1: 'one die', 2: 'two dice' };
const DICE_TITLES: Readonly<Record<DiceCount, string>> = { 1: 'One die', 2: 'Two dice' };

export const ONE_DIE_RULE_WORDS: Readonly<
  Record<Rules['oneDie'], { rulesName: (box: string) => string; sentence: string }>
> = {
  tiles: {
    rulesName: (box) => box,
    sentence: 'Once no tile above 6 is open, you may choose one die or two on each roll.',
  },
  total: {
    rulesName: (box) => `${box}, one die at 6 or less`,
    sentence:
      'Once the open tiles add up to 6 or less, you may choose one die or two on each roll.',
  },
  never: {
    rulesName: (box) => `${box}, always two dice`,
    sentence: 'Every roll is with two dice, however few tiles are left.',
  },
  'tiles-forced': {
    rulesName: (box) => `${box}, one die compulsory`,
    sentence: 'Once no tile above 6 is open, every roll is with one die.',
  },
  'total-forced': {
    rulesName: (box) => `${box}, one die compulsory at 6 or less`,
    sentence: 'Once the open tiles add up to 6 or less, every roll is with one die.',
  },
};

export function rulesName(rules: Rules): string {
  if (sameRules(rules, CLASSIC)) return 'Classic rules';
  // Digits always have nine tiles.
  const box = rules.scoring === 'digits' ? 'Digit scoring' : `${rules.tiles} tiles`;
  return ONE_DIE_RULE_WORDS[rules.oneDie].rulesName(box);
}

/** Isolates a player's text, so that a right-to-left name cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(name) ? name : `\u2068${name}\u2069`;
}

/** The owner's and Marge's names, and what a friend who has one of them is then called. */
const TAKEN_NAME = /^(you|marge)(\(friend\))*$/;

export const FRIEND_TAG = '(friend)';

export function needsFriendTag(name: string): boolean {
  return TAKEN_NAME.test(nameKey(name));
}

/** A friend's name, wherever it is shown or said. It never passes for the owner's or Marge's. */
export function friendName(name: string): string {
  return needsFriendTag(name) ? `${isolated(name)} ${FRIEND_TAG}` : isolated(name);
}

export function seatName(seat: Seat): string {
  if (seat.kind === 'friend') return friendName(seat.name);
  return seat.kind === 'owner' ? 'You' : 'Marge';
}

/** A longer list would not fit on a button, or in a row. */
const MOST_NAMED = 4;

export function companyName(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return allOf(names);
  return allOf([...names.slice(0, 2), `${number(names.length - 2)} others`]);
}

/** Picks between two whole sentences: one said to the owner, and one said of anyone else. */
export function about(seat: Seat, ofOwner: string, ofOther: (name: string) => string): string {
  return seat.kind === 'owner' ? ofOwner : ofOther(seatName(seat));
}

export function boxName(seat: Seat): string {
  return about(seat, 'Your box', (name) => `${name}’s box`);
}

/** A choice as it is named inside a sentence. */
export function choiceName(choice: Choice): string {
  return choice.kind === 'dice'
    ? DICE_NAMES[choice.count]
    : listTiles(choice.tiles).join(UNBROKEN_PLUS);
}

/** A choice as it is named on its own. */
export function choiceTitle(choice: Choice): string {
  return choice.kind === 'dice' ? DICE_TITLES[choice.count] : choiceName(choice);
}

/** How a game is won, in a few words: "5 rounds", "First to 3" or "Out at 45". */
export function formatName({ format, rules }: Pick<GameHeader, 'format' | 'rules'>): string {
  switch (format.kind) {
    case 'totals':
      return plural(format.rounds, '# round', '# rounds');
    case 'rounds':
      if (!format.outright) return `First to ${format.wins}`;
      return format.wins === 1 ? PUB_ROUND : `First to ${format.wins}, outright`;
    case 'knockout':
      return `Out at ${highestScore(rules)}`;
  }
}

/** Marge's mood names only a match. A game among friends is theirs, whoever else sits in. */
export function kindName(
  mode: Mode,
  level: Level | undefined,
  dice: GameHeader['dice']['kind'],
): string {
  const isDaily = dice === 'daily' || dice === 'late';
  const name = mode === 'marge' && level ? AGAINST_MARGE[level] : MODE_NAMES[mode];
  return [isDaily ? 'Daily box' : name, ...DICE_SOURCE_NAMES[dice]].join(' · ');
}

export function gameName(header: GameHeader, namesFormat = !hasOwner(header)): string {
  const { mode, dice, rules } = header;
  const name = namesFormat
    ? [MODE_NAMES[mode], formatName(header), ...DICE_SOURCE_NAMES[dice.kind]].join(' · ')
    : kindName(mode, levelOf(header), dice.kind);
  const day = dayOfDaily(header);
  if (day !== null) return `${name} · ${shortDayName(day)}`;
  return sameRules(rules, CLASSIC) ? name : `${name} · ${rulesName(rules)}`;
}

/** Beside "Round 1 of 5", where "5 rounds" would say it twice. */
export function nameBesideRound(header: GameHeader): string {
  return refereeOf(header).rounds === undefined ? gameName(header) : gameName(header, false);
}

/** Its rules are somebody else's choice, so they are named even when they are the classic ones. */
export function challengeName({ rules }: GameHeader): string {
  return `Challenge · ${rulesName(rules)}`;
}
