// Released migrations never change: backups are recognised by the schema that they produce.
export const firstFormat = `
-- The record of every game. Nothing here is ever rewritten.

CREATE TABLE games (
  game    INTEGER PRIMARY KEY,
  id      TEXT NOT NULL UNIQUE,
  mode    TEXT NOT NULL,
  tiles   INTEGER NOT NULL,
  one_die TEXT NOT NULL,
  dice    TEXT NOT NULL,
  code    TEXT
) STRICT;

CREATE TABLE seats (
  game  INTEGER NOT NULL REFERENCES games,
  seat  INTEGER NOT NULL,
  kind  TEXT NOT NULL,
  name  TEXT,
  level TEXT,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE actions (
  game       INTEGER NOT NULL REFERENCES games,
  number     INTEGER NOT NULL,
  kind       TEXT NOT NULL,
  first_die  INTEGER,
  second_die INTEGER,
  tiles      INTEGER,
  dice_count INTEGER,
  at         INTEGER NOT NULL,
  utc_offset INTEGER NOT NULL,
  PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE practice (
  puzzle    TEXT PRIMARY KEY,
  right_day INTEGER NOT NULL,
  wrong_day INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  json TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Derived from the records, in the same transaction.

CREATE TABLE game_results (
  game         INTEGER PRIMARY KEY REFERENCES games,
  rules        TEXT NOT NULL,
  mode         TEXT NOT NULL,
  level        TEXT,
  dice         TEXT NOT NULL,
  status       TEXT NOT NULL,
  helped       INTEGER NOT NULL,
  sets_bests   INTEGER NOT NULL,
  started_at   INTEGER NOT NULL,
  ended_at     INTEGER NOT NULL,
  ended_offset INTEGER NOT NULL,
  day          INTEGER NOT NULL,
  code_day     INTEGER,
  rounds       INTEGER NOT NULL,
  points       INTEGER NOT NULL,
  wins         INTEGER NOT NULL,
  losses       INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX unfinished_games ON game_results (mode) WHERE status = 'open';
CREATE INDEX solo_bests ON game_results (rules, points, ended_at) WHERE mode = 'solo' AND sets_bests;
CREATE INDEX matches ON game_results (rules, level, ended_at, status, wins, day) WHERE mode = 'marge';
CREATE INDEX match_days ON game_results (day) WHERE mode = 'marge';
CREATE INDEX daily_games ON game_results (code_day DESC, started_at) WHERE code_day IS NOT NULL;

CREATE TABLE seat_results (
  game       INTEGER NOT NULL REFERENCES games,
  seat       INTEGER NOT NULL,
  player     TEXT NOT NULL,
  person     TEXT,
  place      INTEGER,
  rounds     INTEGER NOT NULL,
  points     INTEGER NOT NULL,
  boxes_shut INTEGER NOT NULL,
  ones       INTEGER NOT NULL,
  twos       INTEGER NOT NULL,
  threes     INTEGER NOT NULL,
  fours      INTEGER NOT NULL,
  fives      INTEGER NOT NULL,
  sixes      INTEGER NOT NULL,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- The keys of these two put the rows of any one filter side by side, in order of day.

CREATE TABLE hand_results (
  rules        TEXT NOT NULL,
  player       TEXT NOT NULL,
  day          INTEGER NOT NULL,
  game         INTEGER NOT NULL REFERENCES games,
  hand         INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  seat         INTEGER NOT NULL,
  mode         TEXT NOT NULL,
  level        TEXT,
  open         INTEGER NOT NULL,
  score        INTEGER NOT NULL,
  outcome      TEXT,
  turns        INTEGER NOT NULL,
  luck         REAL NOT NULL,
  cost         REAL NOT NULL,
  graded       INTEGER NOT NULL,
  best         INTEGER NOT NULL,
  ended_at     INTEGER NOT NULL,
  ended_offset INTEGER NOT NULL,
  PRIMARY KEY (rules, player, day, game, hand)
) STRICT, WITHOUT ROWID;

CREATE INDEX hands_of_game ON hand_results (game, hand);
CREATE INDEX outcomes ON hand_results (rules, player, level, outcome) WHERE player = 'owner' AND outcome IS NOT NULL;

CREATE TABLE mistakes (
  rules    TEXT NOT NULL,
  mode     TEXT NOT NULL,
  habit    TEXT NOT NULL,
  day      INTEGER NOT NULL,
  game     INTEGER NOT NULL REFERENCES games,
  hand     INTEGER NOT NULL,
  decision INTEGER NOT NULL,
  puzzle   TEXT NOT NULL,
  choice   INTEGER NOT NULL,
  cost     REAL NOT NULL,
  severity REAL NOT NULL,
  PRIMARY KEY (rules, mode, habit, day, game, hand, decision)
) STRICT, WITHOUT ROWID;

CREATE INDEX mistakes_of_game ON mistakes (game);

-- Running counts, so that starting the app never reads the whole history.
CREATE TABLE rule_totals (
  rules        TEXT PRIMARY KEY,
  games_played INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
`;
