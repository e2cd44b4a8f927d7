// What friends are called now. A game's record keeps the names as they were typed.
import { nameKey } from './rules/names.ts';
import type { GameRecord } from './rules/record.ts';

/** Each new name, by the key of the old one. It may itself have a newer. */
export type Renames = ReadonlyMap<string, string>;

export interface Rename {
  readonly from: string;
  readonly to: string;
}

export interface FriendNames {
  /** Every spelling that has had a seat, or has been a rival's. */
  readonly typed: readonly string[];
  readonly renames: readonly Rename[];
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** Two computers' renames can merge into a circle. Its names are then one person, called by the first in order. */
export function currentName(name: string, renames: Renames): string {
  const met: string[] = [];
  for (let next = renames.get(nameKey(name)); next; next = renames.get(nameKey(next))) {
    if (met.includes(next))
      return met.slice(met.indexOf(next)).reduce((one, other) => (one < other ? one : other));
    met.push(next);
  }
  return met.at(-1) ?? name;
}

/** For a rival's scores, which may have no name on them. */
export function withCurrentName<Card extends { readonly name?: string }>(
  card: Card,
  renames: Renames,
): Card {
  return card.name ? { ...card, name: currentName(card.name, renames) } : card;
}

/** Those who sat in one game are different people, so a rename that would join them passes it by. */
export function companyNow(names: readonly string[], renames: Renames): string[] {
  const current = names.map((name) => currentName(name, renames));
  return names.map((name, index) => {
    const now = current[index] ?? name;
    const isShared = current.some((other, place) => place !== index && isSameName(other, now));
    return isShared && !isSameName(name, now) ? name : now;
  });
}

/** Only for showing: the store would take it for another way of the game. */
export function withCurrentNames<Shown extends GameRecord>(game: Shown, renames: Renames): Shown {
  const { header } = game;
  const typed = header.seats.flatMap((seat) => (seat.kind === 'friend' ? seat.name : []));
  const names = companyNow(typed, renames);
  const seats = header.seats.map((seat) =>
    seat.kind === 'friend' ? { ...seat, name: names[typed.indexOf(seat.name)] ?? seat.name } : seat,
  );
  return { ...game, header: { ...header, seats } };
}
