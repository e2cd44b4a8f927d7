// What the game's things are called on screen.
import { dayOfDaily } from '../../shared/daily.ts';
import { refereeOf } from '../../shared/formats/index.ts';
import { isUsualMood, nameInMood, opponentIn, type Mood } from '../../shared/opponents/index.ts';
import { OPPONENTS } from '../../shared/opponents/list.ts';
import type { DiceCount } from '../../shared/rules/dice.ts';
import { nameKey } from '../../shared/rules/names.ts';
import {
  hasOwner,
  type Choice,
  type GameHeader,
  type Mode,
  type Seat,
} from '../../shared/rules/record.ts';
import {
  CLASSIC,
  highestScore,
  isLittle,
  sameRules,
  type Rules,
} from '../../shared/rules/rules.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import { categoryOf, type Category } from '../../shared/statistics/history.ts';
import { allOf, number, plural, shortDayName } from './format.ts';

const UNBROKEN_PLUS = '\u00A0+\u00A0';
export const OWN_DICE = 'My own dice';
export const PUB_ROUND = 'Pub round';
export const LITTLE_BOX_NAME = 'Little box';
const DICE_SOURCE_NAMES = {
  random: [],
  daily: [],
  late: ['Played late'],
  given: ['Given code'],
  own: [OWN_DICE],
};

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: 'Solo',
  match: 'Against Marge',
  friends: 'Friends',
};
const DICE_NAMES: Readonly<Record<DiceCount, string>> = { 1: 'one die', 2: 'two dice' };
const DICE_TITLES: Readonly<Record<DiceCount, string>> = { 1: 'One die', 2: 'Two dice' };

const ONE_DIE_RULE_WORDS: Readonly<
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

/** The little box has no tile above 6 to wait for. */
const LITTLE_BOX_SENTENCES: Partial<Record<Rules['oneDie'], string>> = {
  tiles: 'On the little box, you may choose one die or two on every roll.',
  'tiles-forced': 'On this little box, every roll is with one die.',
};

export function oneDieRule(rules: Rules): string {
  const ofLittle = isLittle(rules) ? LITTLE_BOX_SENTENCES[rules.oneDie] : undefined;
  return ofLittle ?? ONE_DIE_RULE_WORDS[rules.oneDie].sentence;
}

export function rulesName(rules: Rules): string {
  if (sameRules(rules, CLASSIC)) return 'Classic rules';
  const size = isLittle(rules) ? LITTLE_BOX_NAME : `${rules.tiles} tiles`;
  // Digits always have nine tiles.
  const box = rules.scoring === 'digits' ? 'Digit scoring' : size;
  return ONE_DIE_RULE_WORDS[rules.oneDie].rulesName(box);
}

/** Isolates a player's text, so that a right-to-left name cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(name) ? name : `\u2068${name}\u2069`;
}

/** The owner's name and the opponents'. A friend who has one of them is tagged. */
const TAKEN_NAMES = new Set(['You', ...OPPONENTS.map(({ name }) => name)].map(nameKey));

export const FRIEND_TAG = '(friend)';

export function needsFriendTag(name: string): boolean {
  return TAKEN_NAMES.has(nameKey(name).replace(/(\(friend\))+$/, ''));
}

export function taggedName(name: string): string {
  return `${isolated(name)} ${FRIEND_TAG}`;
}

/** A friend's name, wherever it is shown or said. It never passes for the owner's or an opponent's. */
export function friendName(name: string): string {
  return needsFriendTag(name) ? taggedName(name) : isolated(name);
}

export function seatName(seat: Seat): string {
  if (seat.kind === 'friend') return friendName(seat.name);
  return seat.kind === 'owner' ? 'You' : opponentIn(seat.mood).name;
}

/** A longer list would not fit on a button, or in a row. */
const MOST_NAMED = 4;

export function companyName(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return allOf(names);
  return allOf([...names.slice(0, 2), `${number(names.length - 2)} others`]);
}

/** For a message that chooses its sentence by `$who`. Only an opponent's gender is known. */
export function who(seat: Seat): { who: 'you' | 'friend' | 'she' | 'he'; name: string } {
  const name = seatName(seat);
  if (seat.kind === 'opponent') return { who: opponentIn(seat.mood).words.they, name };
  return { who: seat.kind === 'owner' ? 'you' : 'friend', name };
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

export function againstName(mood: Mood): string {
  return `Against ${isUsualMood(mood) ? opponentIn(mood).name : nameInMood(mood)}`;
}

function categoryName(category: Category): string {
  if (category === 'daily') return 'Daily box';
  return category === 'solo' || category === 'friends'
    ? MODE_NAMES[category]
    : againstName(category);
}

export function kindName(category: Category, dice: GameHeader['dice']['kind']): string {
  return [categoryName(category), ...DICE_SOURCE_NAMES[dice]].join(' · ');
}

export function gameName(header: GameHeader, namesFormat = !hasOwner(header)): string {
  const { dice, rules } = header;
  const name = [
    categoryName(categoryOf(header)),
    ...(namesFormat ? [formatName(header)] : []),
    ...DICE_SOURCE_NAMES[dice.kind],
  ].join(' · ');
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
