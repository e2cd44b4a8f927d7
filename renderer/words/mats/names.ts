import type { MatId } from '../../../shared/mats/mats.ts';
import { allOf, number } from '../format.ts';

const MAT_NAMES: Readonly<Record<MatId, string>> = {
  'first-game': 'First Orders',
  'first-box': 'Lid Down',
  'first-daily': 'Early Doors',
  'good-company': 'Good Company',
  'house-rules': 'Guest Ale',
  'real-dice': 'Old Bones',
  'first-win': 'Her Round',
  whitewash: 'Whitewash',
  comeback: 'The Phoenix',
  'last-tile': 'Last Orders',
  'three-moods': 'Three Sherries',
  'hat-trick': 'Hat Trick',
  flawless: 'Flawless',
  'clear-head': 'Wise Owl',
  'hard-cheese': 'Hard Cheese',
  'under-30': 'Under Thirty',
  'steady-hand': 'Steady Hand',
  clockwork: 'Clockwork',
  double: 'Make It a Double',
  'bakers-dozen': 'Baker’s Dozen',
  'under-15': 'Small Beer',
  'twelve-tiles': 'Long Ship',
  gross: 'The Full Gross',
  'corner-table': 'Corner Table',
  'week-of-dailies': 'Seven Stars',
  regular: 'The Usual',
  'hundred-games': 'Ton Up',
  'month-of-dailies': 'Full Moon',
  'thousand-games': 'Part of the Furniture',
  'three-years': 'Old Oak',
  'first-puzzle': 'Ducks in a Row',
  'twelve-in-gold': 'High Noon',
  'three-golds': 'Three Crowns',
  'week-of-puzzles': 'Seven Dials',
  'extra-rows': 'Same Again',
  'fifty-golds': 'Gold Rush',
};

/** In place of those that name a drink. */
const CHILDS_NAMES: Partial<Record<MatId, string>> = {
  'house-rules': 'Be My Guest',
  'three-moods': 'Three Juices',
  'under-15': 'Small Fry',
};

export function matName(id: MatId, isChild: boolean): string {
  return (isChild ? CHILDS_NAMES[id] : undefined) ?? MAT_NAMES[id];
}

/** To a child, they are only mats. */
export function matsTitle(isChild: boolean): string {
  return isChild ? 'Mats' : 'Beer mats';
}

/** More names than this are a count. */
const MOST_NAMED = 2;

/** For a result, and for the one notice on Home. */
export function matNews(ids: readonly MatId[], isChild: boolean): string {
  const count = number(ids.length);
  if (ids.length > MOST_NAMED) return isChild ? `${count} new mats` : `${count} new beer mats`;
  const names = allOf(ids.map((id) => matName(id, isChild)));
  if (isChild) return ids.length === 1 ? `A new mat: ${names}` : `New mats: ${names}`;
  return ids.length === 1 ? `A new beer mat: ${names}` : `New beer mats: ${names}`;
}
