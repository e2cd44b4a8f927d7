// What the game's things are called on screen.
import { dayOfDaily } from '../../shared/duels/daily.ts';
import { refereeOf } from '../../shared/formats/index.ts';
import { regional } from '../../shared/language/customs.ts';
import { t } from '../../shared/language/translate.ts';
import {
  isUsualMood,
  opponentIn,
  SEATED_OPPONENTS,
  type Mood,
} from '../../shared/opponents/index.ts';
import { nameKey, UNNAMED_FRIEND } from '../../shared/rules/names.ts';
import { hasOwner, type Choice, type GameHeader, type Seat } from '../../shared/rules/record.ts';
import {
  CLASSIC,
  highestScore,
  isLittle,
  sameRules,
  type Rules,
} from '../../shared/rules/rules.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import { categoryOf, type Category } from '../../shared/statistics/history.ts';
import { slateScore } from './formatting/slate-score.ts';
import { tieName } from './cup/tie-names.ts';
import { allOf, shortDayName } from './formatting/format.ts';
import { nameInMood, opponentName } from './opponents.ts';
import { shownName } from './household/people.ts';

const UNBROKEN_PLUS = '\u00A0+\u00A0';

export function oneDieRule(rules: Rules): string {
  const { oneDie } = rules;
  // The little box has no tile above 6 to wait for.
  return isLittle(rules) && (oneDie === 'tiles' || oneDie === 'tiles-forced')
    ? t(`rules-one-die-little-${oneDie}`)
    : t(`rules-one-die-${oneDie}`);
}

export function rulesName(rules: Rules): string {
  if (sameRules(rules, CLASSIC)) return t('rules-name-classic');
  const { tiles, oneDie, scoring } = rules;
  const size = isLittle(rules) ? t('rules-name-little') : t('rules-name-tiles', { tiles });
  // Digits always have nine tiles.
  const box = scoring === 'digits' ? t('rules-name-digits') : size;
  return oneDie === 'tiles' ? box : t('rules-name-with-dice', { box, oneDie });
}

/** Isolates a player's text, so that a right-to-left name cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(name) ? name : `\u2068${name}\u2069`;
}

/** What the language calls the owner, and the opponents. A friend with such a name is tagged. */
const takenNames = regional(() => {
  const opponents = SEATED_OPPONENTS.map(opponentName);
  return new Set(
    [t('seat-owner'), ...t('seat-owner-aliases').split(','), ...opponents].map(nameKey),
  );
});

/** A name that already ends in the tag gets another, or two friends would read alike. */
export function needsFriendTag(name: string): boolean {
  const tag = nameKey(t('seat-friend-tag'));
  let key = nameKey(name);
  while (tag && key.endsWith(tag)) key = key.slice(0, -tag.length);
  return takenNames().has(key);
}

export function taggedName(name: string): string {
  return `${isolated(name)} ${t('seat-friend-tag')}`;
}

/** A friend's name, wherever it is shown or said. It never passes for the owner's or an opponent's. */
export function friendName(name: string): string {
  if (name === UNNAMED_FRIEND) return t('line-up-unnamed');
  return needsFriendTag(name) ? taggedName(name) : isolated(shownName(name));
}

export function seatName(seat: Seat): string {
  if (seat.kind === 'friend') return friendName(seat.name);
  return seat.kind === 'owner' ? t('seat-owner') : opponentName(opponentIn(seat.mood));
}

/** A longer list would not fit on a button, or in a row. */
const MOST_NAMED = 4;

export function companyName(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return allOf(names);
  return allOf([...names.slice(0, 2), t('seat-others', { count: names.length - 2 })]);
}

/** For a message that chooses its sentence by `$who`. Only an opponent's gender is known. */
export function who(seat: Seat): { who: 'you' | 'friend' | 'she' | 'he'; name: string } {
  const name = seatName(seat);
  if (seat.kind === 'opponent') return { who: opponentIn(seat.mood).gender, name };
  return { who: seat.kind === 'owner' ? 'you' : 'friend', name };
}

export function boxName(seat: Seat): string {
  return t('seat-box', who(seat));
}

/** A choice as it is named inside a sentence. */
export function choiceName(choice: Choice): string {
  return choice.kind === 'dice'
    ? t('choice-dice-quoted', { dice: choice.count })
    : listTiles(choice.tiles).join(UNBROKEN_PLUS);
}

/** A choice as it is named on its own. */
export function choiceTitle(choice: Choice): string {
  return choice.kind === 'dice'
    ? t('choice-dice-title', { dice: choice.count })
    : choiceName(choice);
}

/** How a game is won, in a few words: "5 rounds", "First to 3" or "Out at 45". */
export function formatName({ format, rules }: Pick<GameHeader, 'format' | 'rules'>): string {
  switch (format.kind) {
    case 'totals':
      return t('format-name-totals', { rounds: format.rounds });
    case 'rounds':
      if (!format.outright) return t('format-name-rounds', { wins: format.wins });
      return format.wins === 1
        ? t('format-name-pub-round')
        : t('format-name-outright', { wins: format.wins });
    case 'knockout':
      return t('format-name-knockout', { limit: slateScore(highestScore(rules)) });
  }
}

export function againstName(mood: Mood): string {
  return t('game-against', {
    name: isUsualMood(mood) ? opponentName(opponentIn(mood)) : nameInMood(mood),
  });
}

function categoryName(category: Category): string {
  if (category === 'daily') return t('game-daily');
  if (category === 'cup') return t('cup-name');
  return category === 'solo' || category === 'friends'
    ? t(`mode-${category}`)
    : againstName(category);
}

/** The usual dice go without saying. */
function diceSource(kind: GameHeader['dice']['kind']): string[] {
  return kind === 'random' || kind === 'daily' ? [] : [t(`game-dice-${kind}`)];
}

export function kindName(category: Category, dice: GameHeader['dice']['kind']): string {
  return [categoryName(category), ...diceSource(dice)].join(' · ');
}

export function gameName(header: GameHeader, namesFormat = !hasOwner(header)): string {
  const { dice, rules } = header;
  const name = [
    header.tie ? tieName(header.tie) : categoryName(categoryOf(header)),
    ...(namesFormat ? [formatName(header)] : []),
    ...diceSource(dice.kind),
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
  return `${t('game-challenge')} · ${rulesName(rules)}`;
}
