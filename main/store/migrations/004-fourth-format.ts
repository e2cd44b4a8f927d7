// Not yet released, so it may still be edited.
export const fourthFormat = `
-- Faces are counted in the running totals.
ALTER TABLE seat_results DROP COLUMN ones;
ALTER TABLE seat_results DROP COLUMN twos;
ALTER TABLE seat_results DROP COLUMN threes;
ALTER TABLE seat_results DROP COLUMN fours;
ALTER TABLE seat_results DROP COLUMN fives;
ALTER TABLE seat_results DROP COLUMN sixes;

-- A match may be against any opponent, and goes by their mood.
DROP INDEX matches;
DROP INDEX match_days;
ALTER TABLE game_results RENAME COLUMN level TO mood;
ALTER TABLE hand_results DROP COLUMN level;
CREATE INDEX matches ON game_results (rules, mood, ended_at, status, place, day) WHERE mode = 'match';
CREATE INDEX match_days ON game_results (day) WHERE mode = 'match';
`;
