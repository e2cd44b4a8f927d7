// What the box and its dice are made of. The first of each is the house's own; beer mats unlock the rest.
export const FINISHES = {
  wood: ['walnut', 'oak', 'mahogany', 'ebony'],
  baize: ['green', 'blue', 'heather'],
  dice: ['bone', 'amber', 'jet'],
} as const;

export type FinishedPart = keyof typeof FINISHES;
export type Finish = { readonly [Name in FinishedPart]: (typeof FINISHES)[Name][number] };

/** One wood, one baize or one pair of dice. */
export type Fitting = Finish[FinishedPart];

export const HOUSE_FINISH: Finish = { wood: 'walnut', baize: 'green', dice: 'bone' };

/** The finish with one of its parts changed. */
export function fitted(finish: Finish, fitting: Fitting): Finish {
  return { ...finish, [partOf(fitting)]: fitting };
}

export function partOf(fitting: Fitting): FinishedPart {
  if (FINISHES.wood.some((wood) => wood === fitting)) return 'wood';
  return FINISHES.baize.some((baize) => baize === fitting) ? 'baize' : 'dice';
}
