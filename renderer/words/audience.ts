// Who is listening. Nothing that a character says reaches a child unless it is marked for them.

export interface Audience {
  readonly isChild: boolean;
  /** Whether others play on this computer too. */
  readonly isOneOfSeveral: boolean;
  /** What to call them, if anything. It is a player's own text. */
  readonly name: string | null;
}

export const GROWN_UP: Audience = { isChild: false, isOneOfSeveral: false, name: null };

/** Marks a line or a tale that is in simple words, with no drink, betting, death or divorce. */
export const ANYONE = 'anyone';
export type Suits = typeof ANYONE | undefined;

export function mayHear({ isChild }: Pick<Audience, 'isChild'>, suits: Suits): boolean {
  return !isChild || suits === ANYONE;
}
