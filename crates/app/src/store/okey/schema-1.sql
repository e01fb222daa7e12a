-- Every rule set that a game was played under, so that editing a rules file changes no old game.
CREATE TABLE okey_rules (
    id   INTEGER PRIMARY KEY,
    toml TEXT NOT NULL UNIQUE
) STRICT;

-- Ids are never reused, so a stale tab cannot reach a newer game.
CREATE TABLE okey_games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    started  INTEGER NOT NULL, -- seconds since 1970
    shelf    TEXT    NOT NULL, -- real, practice or assisted; trends never mix them
    rules_id INTEGER NOT NULL REFERENCES okey_rules,
    record   TEXT    NOT NULL, -- the game record, which carries its own version
    revision INTEGER NOT NULL, -- rises with every change
    -- Read off the record, so that a list need not replay its games.
    stage    TEXT    NOT NULL, -- blank, in_progress, finished or abandoned
    score    INTEGER NOT NULL,
    chest    TEXT    NOT NULL
) STRICT;

CREATE INDEX okey_games_by_time ON okey_games (shelf, started);
CREATE INDEX okey_games_by_record ON okey_games (record, started);

-- The games on the table: at most one in the assistant and one in practice.
CREATE TABLE okey_tables (
    mode    TEXT    PRIMARY KEY, -- assistant or practice
    game_id INTEGER NOT NULL UNIQUE REFERENCES okey_games ON DELETE CASCADE,
    shown   INTEGER NOT NULL -- the number of the present sheet; lower ones undo, higher ones redo
) STRICT;

CREATE TABLE okey_sheets (
    game_id INTEGER NOT NULL REFERENCES okey_tables (game_id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    sheet   TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE okey_deals (
    game_id     INTEGER PRIMARY KEY REFERENCES okey_games ON DELETE CASCADE,
    server_seed TEXT    NOT NULL,
    client_seed TEXT -- null until the cards are dealt
) STRICT;

-- What the trends need of a finished game's review. It can always be made again.
CREATE TABLE okey_reviews (
    game_id INTEGER PRIMARY KEY REFERENCES okey_games ON DELETE CASCADE,
    summary TEXT    NOT NULL -- JSON
) STRICT;
