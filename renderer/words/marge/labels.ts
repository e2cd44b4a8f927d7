export const MARGE = {
  tap: 'Have a word',
  speaks: 'Marge: ',
  watching: 'Marge is watching.',
  quoted: (remark: string): string => `“${remark}”`,
  says: (remark: string): string => `Marge says: ${remark}`,
};
