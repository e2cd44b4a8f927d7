// The names that positions are stored under.
import { ROLL_CHANCES } from '../rules/dice.ts';
import { goalKey, LEAD, reply, SCORE } from '../rules/goal.ts';
import { diceChoices, fullBox, highestScore, rulesFromKey, rulesKey } from '../rules/rules.ts';
import { contains, type Tiles } from '../rules/tiles.ts';
import { choicesAt, type Position } from './options.ts';

/** A position's stored name, such as `9-tiles/reply8/47/7`: rules, goal, open tiles' bits, roll. */
export function positionKey({ rules, goal, open, roll }: Position): string {
  return `${rulesKey(rules)}/${goalKey(goal)}/${open}/${roll ?? 'dice'}`;
}

/** Only the owner's mistakes are practised, and the owner is never in a larger contest. */
const KEY = /^([\w-]+)\/(score|lead|reply(\d{1,9}))\/([1-9]\d{0,3})\/(dice|[1-9]|1[0-2])$/;

/** Whether there is a choice, and the dice that the board allows could have made its roll. */
export function hasRealChoice(position: Position): boolean {
  const { rules, open, roll } = position;
  const rolls = diceChoices(rules, open).flatMap((count) => ROLL_CHANCES[count]);
  const canArise = roll === null || rolls.some(({ total }) => total === roll);
  return canArise && choicesAt(position).length > 1;
}

/** Undefined unless the key names a position with a choice in it. */
export function positionFromKey(key: string): Position | undefined {
  const parts = KEY.exec(key);
  const rules = rulesFromKey(parts?.[1] ?? '');
  if (!parts || !rules) return undefined;
  const [, , kind, target, bits, roll] = parts;
  const goal = target === undefined ? (kind === 'lead' ? LEAD : SCORE) : reply(Number(target));
  const position = {
    rules,
    goal,
    open: Number(bits) as Tiles,
    roll: roll === 'dice' ? null : Number(roll),
  };
  const suitsBox =
    contains(fullBox(rules), position.open) && Number(target ?? 0) <= highestScore(rules);
  const isSound = suitsBox && positionKey(position) === key;
  return isSound && hasRealChoice(position) ? position : undefined;
}
