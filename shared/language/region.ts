/** Whose customs the player has chosen, as language tags. Linux can set the two apart. */
export interface Region {
  /** For dates, times and the first day of the week. */
  readonly dates: string;
  readonly numbers: string;
}

/** The pub's own, for a system that names no region. */
export const HOME_LOCALE = 'en-GB';
