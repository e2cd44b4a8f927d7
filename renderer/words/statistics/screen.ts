// What the tabs of Statistics share.

/** How a tab opens: in plain words, and then with the figures that they rest on. */
export interface Verdict {
  readonly plain: string;
  readonly detail?: string | undefined;
}

/** Stands for a figure that there is nothing to work out from. */
export const NO_FIGURE = '–';
