-- The rule sets that the player has made on the page.
CREATE TABLE okey_own_rules (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    toml TEXT NOT NULL
) STRICT;

-- The choice of rules, and each rule set's prices and thresholds.
CREATE TABLE okey_settings (
    name  TEXT NOT NULL,
    rules TEXT NOT NULL COLLATE NOCASE, -- the name of a rule set, or empty
    value TEXT NOT NULL,                -- JSON
    PRIMARY KEY (name, rules)
) STRICT;

-- A game that was played at a table can change, so exports carry a random name that it keeps in
-- every store.
ALTER TABLE okey_games ADD COLUMN identity TEXT;
UPDATE okey_games SET identity = lower(hex(randomblob(8))) WHERE revision > 0;
CREATE UNIQUE INDEX okey_games_by_identity ON okey_games (identity) WHERE identity IS NOT NULL;
