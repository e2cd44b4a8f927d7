// A tie's words at the table.
export const TIE = {
  next: 'Next tie',
  collect: 'Collect the Cup',
  cupWon: 'The Estuary Cup is yours.',
  speaks: (name: string): string => `${name}: `,
  says: (name: string, remark: string): string => `${name} says: ${remark}`,
  playing: (name: string): string => `${name} has the same dice.`,
};
