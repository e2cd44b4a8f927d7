// The shape of a game's actions. An import reads millions of them, and a schema for each kind took
// longer than replaying them does, so these are checked by hand.
import * as v from 'valibot';
import { LONGEST_SCORE } from './answers.ts';
import type { Dice, Face } from './dice.ts';
import type { Action } from './record.ts';
import { MOST_TILES, tilesUpTo, type Tiles } from './tiles.ts';

/** Several times what eight seats would take over first to five, with help at every turn. */
export const MOST_ACTIONS = 20_000;
const LAST_MOMENT = Date.UTC(9999, 0);
const WIDEST_OFFSET = 16 * 60;

function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

const isTiles = (value: unknown): value is Tiles => isWhole(value, 1, tilesUpTo(MOST_TILES));
const isFace = (value: unknown): value is Face => isWhole(value, 1, 6);

export const TilesSchema: v.GenericSchema<unknown, Tiles> = v.custom<Tiles>(isTiles);

const Choice = v.variant('kind', [
  v.strictObject({ kind: v.literal('dice'), count: v.picklist([1, 2]) }),
  v.strictObject({ kind: v.literal('tiles'), tiles: TilesSchema }),
]);

function diceFrom(list: unknown): Dice | undefined {
  if (!Array.isArray(list) || !isFace(list[0])) return undefined;
  if (list.length === 1) return [list[0]];
  return list.length === 2 && isFace(list[1]) ? [list[0], list[1]] : undefined;
}

function actionIn(fields: Readonly<Record<string, unknown>>): Action | undefined {
  const { kind, at, offset } = fields;
  if (!isWhole(at, 0, LAST_MOMENT) || !isWhole(offset, -WIDEST_OFFSET, WIDEST_OFFSET))
    return undefined;
  switch (kind) {
    case 'roll': {
      const dice = diceFrom(fields['dice']);
      return dice && { kind, dice, at, offset };
    }
    case 'shut':
    case 'wrong-shut':
      return isTiles(fields['tiles']) ? { kind, tiles: fields['tiles'], at, offset } : undefined;
    case 'score': {
      const { score } = fields;
      return isWhole(score, 0, 10 ** LONGEST_SCORE - 1) ? { kind, score, at, offset } : undefined;
    }
    case 'tutor': {
      const first = v.safeParse(Choice, fields['first']);
      return first.success ? { kind, first: first.output, at, offset } : undefined;
    }
    case 'hint':
    case 'odds':
    case 'own-sums':
    case 'stuck':
    case 'count-pips':
    case 'sums-shown':
    case 'take-back':
    case 'abandon':
      return { kind, at, offset };
    default:
      return undefined;
  }
}

/** A copy with its keys in order, if it is an action and nothing more. */
function actionFrom(value: unknown): Action | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const action = actionIn(value as Record<string, unknown>);
  return action && Object.keys(action).length === Object.keys(value).length ? action : undefined;
}

export const ActionsSchema: v.GenericSchema<unknown, Action[]> = v.pipe(
  // The length is checked first, so that an enormous list is refused unread.
  v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= MOST_ACTIONS),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const actions = dataset.value.map(actionFrom).filter((action) => action !== undefined);
    if (actions.length === dataset.value.length) return actions;
    addIssue({ message: 'Not a list of actions' });
    return NEVER;
  }),
);
