// What friends are called now. A game's record keeps the names as they were typed.
import type { Amendment } from '../amendments.ts';
import { endOfChain } from '../lists.ts';
import { nameKey } from '../rules/names.ts';

/** Each new name, by the key of the old one. It may itself have a newer. */
export type Renames = ReadonlyMap<string, string>;

export interface Rename {
  readonly from: string;
  readonly to: string;
}

export interface FriendNames {
  /** Every spelling that has been a rival's, or has had a seat that no person holds by id. */
  readonly typed: readonly string[];
  readonly people: readonly string[];
  readonly renames: readonly Rename[];
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** Two computers' renames can merge into a circle. Its names are then one person, called by the first in order. */
export function currentName(name: string, renames: Renames): string {
  return endOfChain(name, (each) => renames.get(nameKey(each)));
}

/** For a rival's scores, which may have no name on them. */
export function withCurrentName<Card extends { readonly name?: string }>(
  card: Card,
  renames: Renames,
): Card {
  return card.name ? { ...card, name: currentName(card.name, renames) } : card;
}

type Renaming = Extract<Amendment, { kind: 'rename' }>;

/** What giving a friend a name takes, and whom it makes them one with. */
export function planRename(
  { from, to }: Rename,
  { typed, people, renames }: FriendNames,
): { amendments: Renaming[]; joins?: string } {
  const others = renames.filter((each) => !isSameName(each.from, from));
  const byKey = new Map(others.map((each) => [nameKey(each.from), each.to]));
  const goal = currentName(to, byKey);
  if (!isSameName(goal, from)) {
    const joins = [...people, ...typed]
      .map((name) => currentName(name, byKey))
      .find((name) => isSameName(name, goal));
    return { amendments: [{ kind: 'rename', from, to: joins ?? goal }], ...(joins && { joins }) };
  }
  const rename: Renaming = { kind: 'rename', from, to };
  if (isSameName(to, from)) return { amendments: [rename] };
  // It is a name that they had before, which must first stop leading to this one.
  const users = [
    ...typed,
    ...others.filter((each) => !isSameName(each.from, to)).map((each) => each.to),
  ];
  const isInUse = users.some((name) => isSameName(name, from));
  return { amendments: [{ kind: 'rename', from: to, to: null }, ...(isInUse ? [rename] : [])] };
}
