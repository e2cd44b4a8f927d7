// From format 1. Adds each game's format, scoring and checksum, what recovery goes by, what the
// player has heard, and the derived rows behind mats, form and records.
export const thirdFormat = `
ALTER TABLE games ADD COLUMN format TEXT NOT NULL DEFAULT 'totals-5';
UPDATE games SET format = 'rounds-3' WHERE mode = 'marge';

-- Of the game's rows in games, seats and actions.
ALTER TABLE games ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;

-- The history's revision when the row last changed, so that a backup can catch up.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE practice ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX changed_games ON games (revision);
CREATE INDEX changed_practice ON practice (revision);

-- One row: which history this is a copy of, and how far it has got.
CREATE TABLE mark (
  history  INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  games    INTEGER NOT NULL,
  checksum INTEGER NOT NULL
) STRICT;

ALTER TABLE game_results RENAME COLUMN rounds TO hands;
ALTER TABLE seat_results RENAME COLUMN rounds TO hands;

-- The owner's place in a finished game.
ALTER TABLE game_results ADD COLUMN place INTEGER;
DROP INDEX matches;
CREATE INDEX matches ON game_results (rules, level, ended_at, status, place, day) WHERE mode = 'marge';

-- Any number of games may be unfinished.
DROP INDEX unfinished_games;
CREATE INDEX unfinished_games ON game_results (mode, dice = 'daily', ended_at) WHERE status = 'open';

ALTER TABLE hand_results ADD COLUMN unit TEXT NOT NULL DEFAULT 'points';

-- The owner's.
ALTER TABLE rule_totals ADD COLUMN boxes_shut INTEGER NOT NULL DEFAULT 0;

-- Null for the sum.
ALTER TABLE games ADD COLUMN scoring TEXT;

-- Marge's remarks and tales, and notices that are given once.
CREATE TABLE heard (
  item     TEXT PRIMARY KEY,
  place    INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX changed_heard ON heard (revision);

-- Marge's total on the dice of a finished daily box.
ALTER TABLE game_results ADD COLUMN par INTEGER;

-- What each ended game did towards the beer mats. A feat has a count or a mark, and 0 for the other.
CREATE TABLE feats (
  feat     TEXT NOT NULL,
  mark     INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  game     INTEGER NOT NULL REFERENCES games,
  count    INTEGER NOT NULL,
  PRIMARY KEY (feat, mark, ended_at, game)
) STRICT, WITHOUT ROWID;

-- The latest games of every kind, for what Marge remembers.
CREATE INDEX latest_games ON game_results (ended_at);

-- What each ended game on fair dice shows of the owner's form, in ten-thousandths of a blunder.
CREATE TABLE form_results (
  game            INTEGER PRIMARY KEY REFERENCES games,
  ended_at        INTEGER NOT NULL,
  choices         INTEGER NOT NULL,
  stake           INTEGER NOT NULL,
  small_tiles     INTEGER NOT NULL,
  wrong_tiles     INTEGER NOT NULL,
  one_die_early   INTEGER NOT NULL,
  two_dice_late   INTEGER NOT NULL,
  ignoring_target INTEGER NOT NULL
) STRICT;

CREATE INDEX recent_form ON form_results (ended_at);

-- What History filters by, and records are found from.
ALTER TABLE game_results ADD COLUMN category TEXT NOT NULL DEFAULT '';
-- The owner's, in a finished match or daily box.
ALTER TABLE game_results ADD COLUMN result TEXT;
ALTER TABLE game_results ADD COLUMN was_close INTEGER NOT NULL DEFAULT 0;
-- The most rounds behind, in a match that the owner won.
ALTER TABLE game_results ADD COLUMN comeback INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game_results ADD COLUMN shut_hands INTEGER NOT NULL DEFAULT 0;
-- A character for each hand that the column hands counts: x for a shut box, or else a dot.
ALTER TABLE game_results ADD COLUMN shut_pattern TEXT NOT NULL DEFAULT '';
-- A bit for each habit that the owner showed.
ALTER TABLE game_results ADD COLUMN habit_bits INTEGER NOT NULL DEFAULT 0;

ALTER TABLE hand_results ADD COLUMN category TEXT NOT NULL DEFAULT '';
-- The total of the roll that would not go.
ALTER TABLE hand_results ADD COLUMN stuck_on INTEGER;

-- Each of these holds every column that its queries read.
CREATE INDEX games_by_date ON game_results (
  rules, mode = 'friends', ended_at DESC, game, day, mode, shut_pattern, result, status, hands, points,
  category, was_close, shut_hands, comeback, sets_bests, dice, habit_bits
);
CREATE INDEX most_shut_hands ON game_results (rules, shut_hands, ended_at, day, mode) WHERE shut_hands > 0;
CREATE INDEX most_comeback ON game_results (rules, comeback, ended_at, day, mode) WHERE comeback > 0;
CREATE INDEX rounds_by_score ON hand_results (
  rules, score, day DESC, ended_at DESC, game DESC, hand DESC, category, open, stuck_on, outcome
) WHERE player = 'owner';
DROP INDEX solo_bests;
CREATE INDEX solo_bests ON game_results (rules, points, ended_at, day) WHERE mode = 'solo' AND sets_bests;
DROP INDEX outcomes;

-- Running totals, so that a figure takes as long as the calendar is, however much was played.

ALTER TABLE rule_totals ADD COLUMN friends_games INTEGER NOT NULL DEFAULT 0;

CREATE TABLE day_totals (
  rules   TEXT NOT NULL,
  mode    TEXT NOT NULL,
  day     INTEGER NOT NULL,
  games   INTEGER NOT NULL,
  rounds  INTEGER NOT NULL,
  points  INTEGER NOT NULL,
  squares INTEGER NOT NULL,
  graded  INTEGER NOT NULL,
  best    INTEGER NOT NULL,
  PRIMARY KEY (rules, mode, day)
) STRICT, WITHOUT ROWID;

-- The owner's games, by day and again by month. The counts are lists of whole numbers, as JSON.
CREATE TABLE period_counts (
  rules     TEXT NOT NULL,
  span      TEXT NOT NULL,
  first_day INTEGER NOT NULL,
  category  TEXT NOT NULL,
  counts    TEXT NOT NULL,
  PRIMARY KEY (rules, span, first_day, category)
) STRICT, WITHOUT ROWID;
`;
