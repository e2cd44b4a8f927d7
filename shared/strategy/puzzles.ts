// Positions as practice puzzles.
import { takesRules } from '../formats/index.ts';
import { itemAt, range } from '../lists.ts';
import { ROLL_CHANCES } from '../rules/dice.ts';
import { MODE_FORMATS } from '../rules/record.ts';
import {
  diceChoices,
  everRollsTwo,
  fullBox,
  highestScore,
  LITTLE_BOX,
  rulesFromKey,
  rulesKey,
  scoreFor,
  type Rules,
} from '../rules/rules.ts';
import { contains, type Tiles } from '../rules/tiles.ts';
import { seededRandom } from '../seeded-random.ts';
import { goalKey, LEAD, reply, SCORE, unitOf, type Goal } from '../rules/goal.ts';
import { isCostly } from './grades.ts';
import { choicesAt, optionFor, rankOptions, type Position } from './options.ts';
import { byRuleOfThumb } from './rules-of-thumb.ts';
import { solverFor } from './solver.ts';

/** A position's stored name, such as `9-tiles/reply8/47/7`: rules, goal, open tiles' bits, roll. */
export function puzzleKey({ rules, goal, open, roll }: Position): string {
  return `${rulesKey(rules)}/${goalKey(goal)}/${open}/${roll ?? 'dice'}`;
}

/** Only the owner's mistakes are practised, and the owner is never in a larger contest. */
const KEY = /^([\w-]+)\/(score|lead|reply(\d{1,9}))\/([1-9]\d{0,3})\/(dice|[1-9]|1[0-2])$/;

/** Whether there is a choice, and the dice that the board allows could have made its roll. */
function isPuzzle(position: Position): boolean {
  const { rules, open, roll } = position;
  const rolls = diceChoices(rules, open).flatMap((count) => ROLL_CHANCES[count]);
  const canArise = roll === null || rolls.some(({ total }) => total === roll);
  return canArise && choicesAt(position).length > 1;
}

/** Undefined unless the key names a position with a choice in it. */
export function puzzleFromKey(key: string): Position | undefined {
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
  const isSound = suitsBox && puzzleKey(position) === key;
  return isSound && isPuzzle(position) ? position : undefined;
}

/** Instructive: the usual rule of thumb makes a real mistake here. */
function isInstructive(position: Position): boolean {
  if (!isPuzzle(position)) return false;
  const { cost } = optionFor(rankOptions(position), byRuleOfThumb(position));
  return isCostly(cost, unitOf(position.goal));
}

const TRIES = 20_000;

export function instructivePuzzles(rules: Rules, seed: string, count: number): Position[] {
  // With one die throughout, the rule of thumb is never far wrong.
  if (!everRollsTwo(rules)) return instructivePuzzles(LITTLE_BOX, seed, count);
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const rolls = [null, ...range(3, 12)];
  const { scores } = solverFor(rules);
  // Where scores are never added up, a low average is nobody's aim.
  const untargeted = takesRules(MODE_FORMATS.solo, rules) ? SCORE : LEAD;
  const found = new Map<string, Position>();
  for (let tried = 0; tried < TRIES && found.size < count; tried++) {
    const open = (1 + below(fullBox(rules))) as Tiles;
    // Alternating keeps matches, where the rule of thumb fails most, from crowding out Solo.
    const goal: Goal =
      found.size % 2 === 0
        ? untargeted
        : reply(itemAt(scores, below(scores.indexOf(scoreFor(rules, open)))));
    const position = { rules, goal, open, roll: rolls[below(rolls.length)] ?? null };
    if (isInstructive(position)) found.set(puzzleKey(position), position);
  }
  return [...found.values()];
}
