// Not yet released, so it may still be edited.
export const fourthFormat = `
-- Faces are counted in the running totals.
ALTER TABLE seat_results DROP COLUMN ones;
ALTER TABLE seat_results DROP COLUMN twos;
ALTER TABLE seat_results DROP COLUMN threes;
ALTER TABLE seat_results DROP COLUMN fours;
ALTER TABLE seat_results DROP COLUMN fives;
ALTER TABLE seat_results DROP COLUMN sixes;
`;
