-- The archives of the kept audit. `extract` is the JSON of hakem_fair::audit::Extract, which holds
-- no address or user id.
CREATE TABLE fair_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    bets INTEGER NOT NULL,
    extract TEXT NOT NULL
) STRICT;

-- Its revealed seeds and saved hashes, as they were pasted.
CREATE TABLE fair_lists (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seeds TEXT NOT NULL,
    hashes TEXT NOT NULL
) STRICT;
