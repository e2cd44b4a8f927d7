// Not yet released, so it may still be edited.
export const fourthFormat = `
-- Faces are counted in the running totals.
DROP TABLE seat_results;
CREATE TABLE seat_results (
  game       INTEGER NOT NULL REFERENCES games,
  seat       INTEGER NOT NULL,
  player     TEXT NOT NULL,
  person     TEXT,
  place      INTEGER,
  hands      INTEGER NOT NULL,
  points     INTEGER NOT NULL,
  boxes_shut INTEGER NOT NULL,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- A match may be against any opponent, and goes by their mood.
DROP INDEX matches;
DROP INDEX match_days;
ALTER TABLE game_results RENAME COLUMN level TO mood;
ALTER TABLE hand_results DROP COLUMN level;
CREATE INDEX matches ON game_results (rules, mood, ended_at, status, place, day) WHERE mode = 'match';
CREATE INDEX match_days ON game_results (day) WHERE mode = 'match';
`;
