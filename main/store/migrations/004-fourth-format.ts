// From format 3.
export const fourthFormat = `
-- Figures are a cache, in a file of their own.
DROP TABLE game_results;
DROP TABLE seat_results;
DROP TABLE hand_results;
DROP TABLE mistakes;
DROP TABLE feats;
DROP TABLE form_results;
DROP TABLE rule_totals;
DROP TABLE day_totals;
DROP TABLE period_counts;

-- Copies are compared by what they hold, and not by a counter.
DROP INDEX changed_games;
DROP INDEX changed_practice;
DROP INDEX changed_heard;
ALTER TABLE games DROP COLUMN revision;
ALTER TABLE practice DROP COLUMN revision;
ALTER TABLE heard DROP COLUMN revision;
ALTER TABLE mark ADD COLUMN stamp INTEGER;

-- Amendments, challenges, and the other ways that games went. The value is JSON.
CREATE TABLE annotations (
  kind     TEXT NOT NULL,
  subject  TEXT NOT NULL,
  depth    INTEGER NOT NULL,
  value    TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (kind, subject, depth, value)
) STRICT, WITHOUT ROWID;
`;
