// The figures' own file. A change here needs no migration: the file is thrown away and counted again.

/** A checksum of what a fixed history counts to, held by a test. A new one has all figures counted again. */
export const WAY_OF_COUNTING = 143_368_993;

export const FIGURES_SCHEMA = `
-- Counted in way ${WAY_OF_COUNTING}.

-- One row: the version of the history that these are the figures of, and a checksum of that and this schema.
CREATE TABLE figures.counted (
  revision INTEGER NOT NULL,
  stamp    INTEGER NOT NULL,
  checksum INTEGER NOT NULL
) STRICT;

-- Of each table below that has rows.
CREATE TABLE figures.checksums (
  name     TEXT PRIMARY KEY,
  checksum INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The owner, in any table, is the person whose game it now is, or 'household' for Friends.
CREATE TABLE figures.game_results (
  game         INTEGER PRIMARY KEY,
  owner        TEXT NOT NULL,
  rules        TEXT NOT NULL,
  mode         TEXT NOT NULL,
  mood         TEXT,
  category     TEXT NOT NULL,
  dice         TEXT NOT NULL,
  status       TEXT NOT NULL,
  -- Open, or with its last score still to be added up by its player.
  to_resume    INTEGER NOT NULL,
  helped       INTEGER NOT NULL,
  sets_bests   INTEGER NOT NULL,
  started_at   INTEGER NOT NULL,
  ended_at     INTEGER NOT NULL,
  ended_offset INTEGER NOT NULL,
  day          INTEGER NOT NULL,
  code_day     INTEGER,
  hands        INTEGER NOT NULL,
  points       INTEGER NOT NULL,
  wins         INTEGER NOT NULL,
  losses       INTEGER NOT NULL,
  -- The owner's, in a finished game.
  place        INTEGER,
  -- The opponent's total on the dice of a finished daily box or tie.
  par          INTEGER,
  -- The owner's, in a finished match, daily box or tie.
  result       TEXT,
  was_close    INTEGER NOT NULL,
  -- The most rounds behind, in a match that the owner won.
  comeback     INTEGER NOT NULL,
  shut_hands   INTEGER NOT NULL
) STRICT;

CREATE INDEX figures.daily_games ON game_results (code_day DESC, owner, started_at) WHERE code_day IS NOT NULL;
CREATE INDEX figures.unfinished_games ON game_results (owner, mode, dice = 'daily', ended_at) WHERE to_resume;
CREATE INDEX figures.latest_games ON game_results (owner, ended_at);
CREATE INDEX figures.cup_ties ON game_results (owner, ended_at) WHERE category = 'cup' AND status = 'finished';
CREATE INDEX figures.match_days ON game_results (owner, day) WHERE mode = 'match';
-- Each of these holds every column that its queries read.
CREATE INDEX figures.games_by_date ON game_results (
  owner, rules, ended_at DESC, game, day, mode, result, status, hands, points,
  category, was_close, shut_hands, sets_bests, dice, code_day, par
);
CREATE INDEX figures.most_comeback ON game_results (owner, rules, comeback, ended_at, day, mode) WHERE comeback > 0;
CREATE INDEX figures.solo_bests ON game_results (owner, rules, points, ended_at, day) WHERE mode = 'solo' AND sets_bests;
CREATE INDEX figures.matches ON game_results (owner, rules, mood, ended_at, status, place, day) WHERE mode = 'match';

CREATE TABLE figures.seat_results (
  game       INTEGER NOT NULL,
  seat       INTEGER NOT NULL,
  player     TEXT NOT NULL,
  person     TEXT,
  place      INTEGER,
  hands      INTEGER NOT NULL,
  points     INTEGER NOT NULL,
  boxes_shut INTEGER NOT NULL,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- The keys of these two put the rows of any one filter side by side, in order of day.

CREATE TABLE figures.hand_results (
  owner        TEXT NOT NULL,
  rules        TEXT NOT NULL,
  player       TEXT NOT NULL,
  day          INTEGER NOT NULL,
  game         INTEGER NOT NULL,
  hand         INTEGER NOT NULL,
  round        INTEGER NOT NULL,
  seat         INTEGER NOT NULL,
  mode         TEXT NOT NULL,
  category     TEXT NOT NULL,
  open         INTEGER NOT NULL,
  score        INTEGER NOT NULL,
  -- The total of the roll that would not go.
  stuck_on     INTEGER,
  outcome      TEXT,
  turns        INTEGER NOT NULL,
  unit         TEXT NOT NULL,
  luck         REAL NOT NULL,
  cost         REAL NOT NULL,
  graded       INTEGER NOT NULL,
  best         INTEGER NOT NULL,
  ended_at     INTEGER NOT NULL,
  ended_offset INTEGER NOT NULL,
  PRIMARY KEY (owner, rules, player, day, game, hand)
) STRICT, WITHOUT ROWID;

CREATE INDEX figures.hands_of_game ON hand_results (game, hand);
CREATE INDEX figures.rounds_by_score ON hand_results (
  owner, rules, score, day DESC, ended_at DESC, game DESC, hand DESC, category, open, stuck_on, outcome
) WHERE player = 'owner';

CREATE TABLE figures.mistakes (
  owner    TEXT NOT NULL,
  rules    TEXT NOT NULL,
  mode     TEXT NOT NULL,
  habit    TEXT NOT NULL,
  day      INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  hand     INTEGER NOT NULL,
  decision INTEGER NOT NULL,
  exercise TEXT NOT NULL,
  choice   INTEGER NOT NULL,
  cost     REAL NOT NULL,
  severity REAL NOT NULL,
  PRIMARY KEY (owner, rules, mode, habit, day, game, hand, decision)
) STRICT, WITHOUT ROWID;

CREATE INDEX figures.mistakes_of_game ON mistakes (game);

-- What each ended game did towards the beer mats. A feat has a count or a measure, and 0 for the other.
CREATE TABLE figures.feats (
  owner    TEXT NOT NULL,
  feat     TEXT NOT NULL,
  measure  INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  count    INTEGER NOT NULL,
  PRIMARY KEY (owner, feat, measure, ended_at, game)
) STRICT, WITHOUT ROWID;

-- What each ended game on fair dice shows of the owner's form, in ten-thousandths of a blunder.
CREATE TABLE figures.form_results (
  game            INTEGER PRIMARY KEY,
  owner           TEXT NOT NULL,
  ended_at        INTEGER NOT NULL,
  choices         INTEGER NOT NULL,
  stake           INTEGER NOT NULL,
  small_tiles     INTEGER NOT NULL,
  wrong_tiles     INTEGER NOT NULL,
  one_die_early   INTEGER NOT NULL,
  two_dice_late   INTEGER NOT NULL,
  ignoring_target INTEGER NOT NULL
) STRICT;

CREATE INDEX figures.recent_form ON form_results (owner, ended_at);

-- How the sums went, for someone who does their own.
CREATE TABLE figures.sum_results (
  owner       TEXT NOT NULL,
  day         INTEGER NOT NULL,
  game        INTEGER NOT NULL,
  sum         TEXT NOT NULL,
  first_go    INTEGER NOT NULL,
  second_go   INTEGER NOT NULL,
  counted_out INTEGER NOT NULL,
  PRIMARY KEY (owner, day, game, sum)
) STRICT, WITHOUT ROWID;

CREATE INDEX figures.sums_of_game ON sum_results (game);

-- Running totals, so that a figure takes as long as the calendar is, however much was played.

CREATE TABLE figures.rule_totals (
  owner        TEXT NOT NULL,
  rules        TEXT NOT NULL,
  games_played INTEGER NOT NULL,
  -- None, for Friends.
  boxes_shut   INTEGER NOT NULL,
  PRIMARY KEY (owner, rules)
) STRICT, WITHOUT ROWID;

CREATE TABLE figures.day_totals (
  owner   TEXT NOT NULL,
  rules   TEXT NOT NULL,
  mode    TEXT NOT NULL,
  day     INTEGER NOT NULL,
  games   INTEGER NOT NULL,
  rounds  INTEGER NOT NULL,
  points  INTEGER NOT NULL,
  squares INTEGER NOT NULL,
  graded  INTEGER NOT NULL,
  best    INTEGER NOT NULL,
  PRIMARY KEY (owner, rules, mode, day)
) STRICT, WITHOUT ROWID;

-- The owner's games, by day and again by month. The counts are lists of whole numbers, as JSON.
CREATE TABLE figures.period_counts (
  owner     TEXT NOT NULL,
  rules     TEXT NOT NULL,
  span      TEXT NOT NULL,
  first_day INTEGER NOT NULL,
  category  TEXT NOT NULL,
  counts    TEXT NOT NULL,
  PRIMARY KEY (owner, rules, span, first_day, category)
) STRICT, WITHOUT ROWID;
`;
