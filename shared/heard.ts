// What the player has been told, so that it is not told again.
const HEARD_KINDS = ['remark', 'tale', 'mat', 'offer', 'idea'] as const;
type HeardKind = (typeof HEARD_KINDS)[number];

/** A kind and an id, as in `tale:the-flood`. */
export type HeardItem = `${HeardKind}:${string}`;

/** Each item with its place in the order of telling. A place is a count, so no clock can upset it. */
export type Hearings = Readonly<Partial<Record<HeardItem, number>>>;

export const MOST_HEARD_AT_ONCE = 100;
export const LAST_PLACE = 2 ** 40;

const ITEM = new RegExp(`^(${HEARD_KINDS.join('|')}):[a-z0-9-]{1,60}$`);

export function isHeardItem(item: unknown): item is HeardItem {
  return typeof item === 'string' && ITEM.test(item);
}

/** Format 3 kept a remark under its words, joined by hyphens, and a merge takes any such for one. */
export function isNewHeardItem(item: unknown): item is HeardItem {
  return isHeardItem(item) && !/^remark:.*-/.test(item);
}

/** What is known once `items` have been heard too, in that order. */
export function withHeard(known: Hearings, items: readonly HeardItem[]): Hearings {
  const latest = Object.values(known).reduce<number>((most, place = 0) => Math.max(most, place), 0);
  const places = items.map(
    (item, index) => [item, Math.min(LAST_PLACE, latest + index + 1)] as const,
  );
  return { ...known, ...Object.fromEntries(places) };
}
