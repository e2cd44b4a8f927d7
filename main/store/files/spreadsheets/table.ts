// What a spreadsheet holds, apart from the file's format.

export interface Column {
  readonly name: string;
  /** `words` are the app's own, and `typed` is a player's. A day is a `Day`, and a time is in seconds since 1970. */
  readonly kind: 'words' | 'typed' | 'whole' | 'decimal' | 'day' | 'time';
  /** In characters, where the values are wider than the name. */
  readonly width?: number;
}

export type Cell = string | number | null;
export type Row = readonly Cell[];

/** Never three: where the point groups thousands, −0.492 would be read as −492. */
export const DECIMALS = 6;
