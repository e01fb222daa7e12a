-- The cache: every search ever made, so that none is made twice. It can be emptied at any time.
CREATE TABLE chess_searches (
    engine   TEXT NOT NULL,
    position TEXT NOT NULL,
    search   TEXT NOT NULL,
    UNIQUE (engine, position)
) STRICT;

-- A game, however often it was reviewed. The keys are the names without case or extra spaces.
CREATE TABLE chess_games (
    id        INTEGER PRIMARY KEY,
    identity  TEXT NOT NULL UNIQUE,
    white     TEXT NOT NULL,
    black     TEXT NOT NULL,
    white_key TEXT NOT NULL,
    black_key TEXT NOT NULL,
    result    TEXT NOT NULL,
    date      TEXT,
    -- When it was played or, if that is unknown, first stored.
    time      INTEGER NOT NULL
) STRICT;
CREATE INDEX chess_games_by_white ON chess_games (white_key);
CREATE INDEX chess_games_by_black ON chess_games (black_key);

-- The stamps and methods that many rows share, as JSON.
CREATE TABLE chess_methods (
    id     INTEGER PRIMARY KEY,
    method TEXT NOT NULL UNIQUE
) STRICT;

-- Users refer to a review by its number, so no number is used twice.
CREATE TABLE chess_reviews (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        INTEGER NOT NULL REFERENCES chess_games,
    method      INTEGER NOT NULL REFERENCES chess_methods,
    reviewed_at INTEGER NOT NULL,
    lessons     INTEGER NOT NULL,
    -- The moves and their scores, with a version of their own.
    analysis    TEXT NOT NULL,
    UNIQUE (game, method)
) STRICT;

-- The accuracies of a review under one model, for lists and trends.
CREATE TABLE chess_figures (
    review INTEGER NOT NULL REFERENCES chess_reviews ON DELETE CASCADE,
    model  TEXT NOT NULL,
    stamp  INTEGER NOT NULL REFERENCES chess_methods,
    white  REAL,
    black  REAL,
    PRIMARY KEY (review, model)
) STRICT, WITHOUT ROWID;

-- Names that belong to one person have the same `player`.
CREATE TABLE chess_names (
    key    TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    player INTEGER NOT NULL
) STRICT;

-- The engines that the user has added. The latest is the default.
CREATE TABLE chess_engines (
    id   INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE
) STRICT;
