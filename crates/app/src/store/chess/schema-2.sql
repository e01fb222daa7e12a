-- An account whose games were fetched. `mark` says how far, so that only new games are asked for.
CREATE TABLE chess_accounts (
    id   INTEGER PRIMARY KEY,
    site TEXT NOT NULL,
    name TEXT NOT NULL,
    mark TEXT NOT NULL,
    UNIQUE (site, name)
) STRICT;

-- Its games as the site sent them. Like the searches, they can be emptied at any time.
CREATE TABLE chess_fetched (
    account INTEGER NOT NULL REFERENCES chess_accounts ON DELETE CASCADE,
    id      TEXT NOT NULL,
    time    INTEGER NOT NULL,
    state   TEXT NOT NULL,
    text    TEXT NOT NULL,
    UNIQUE (account, id)
) STRICT;

-- A site that has limited requests is left alone until this time.
CREATE TABLE chess_rests (
    site  TEXT PRIMARY KEY,
    until INTEGER NOT NULL
) STRICT;

-- How well a drilled position is known. It belongs to the game, so it outlasts a new review.
CREATE TABLE chess_drills (
    game   INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    ply    INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    due    INTEGER,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

-- Finds the stored copy of a game that another source tells differently. An identity ends in moves.
CREATE INDEX chess_games_by_ending ON chess_games (substr(identity, -32), white_key, time);

-- The thresholds file that the player has written on the page, if any.
CREATE TABLE chess_thresholds (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    toml TEXT NOT NULL
) STRICT;
