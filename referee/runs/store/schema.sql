-- The store of a tournament, a tuning run or a league. docs/formats.md says what users may rely on.
-- A NULL stands for what an earlier release did not keep, unless a comment says otherwise.

-- One row. A batch has the identity of the league that lent it. The settings are a JSON object.
CREATE TABLE run (identity TEXT NOT NULL, is_batch INTEGER NOT NULL, latest_conditions INTEGER NOT NULL, settings TEXT NOT NULL);

-- A limit of -1 is the one that the game's referee asks for. `rules` is a digest of another game than Cellularena, and
-- `choice` is how the user named that, in JSON.
CREATE TABLE conditions (
    id INTEGER PRIMARY KEY, league INTEGER NOT NULL, turn_ms INTEGER NOT NULL, first_turn_ms INTEGER NOT NULL,
    players INTEGER NOT NULL DEFAULT 2, rules TEXT NOT NULL DEFAULT '', choice TEXT NOT NULL DEFAULT '',
    UNIQUE (league, turn_ms, first_turn_ms, players, rules));

-- referee/bots/versions/version.h explains the columns. `place` is the folder again, as seen from the store's.
-- A version that was removed has no name.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY, name TEXT UNIQUE, given TEXT NOT NULL, kind TEXT NOT NULL, fingerprint TEXT NOT NULL,
    build TEXT NOT NULL, added INTEGER NOT NULL, folder TEXT NOT NULL, place TEXT NOT NULL, arguments TEXT NOT NULL,
    own_file INTEGER, file_name TEXT NOT NULL, program TEXT NOT NULL, code TEXT NOT NULL, origins TEXT NOT NULL,
    level INTEGER NOT NULL, retired TEXT);

-- What a league keeps of its versions.
CREATE TABLE files (sha1 TEXT PRIMARY KEY, content BLOB NOT NULL);

-- The files that a version was seen to use.
CREATE TABLE file_notes (
    version INTEGER NOT NULL, path TEXT NOT NULL, role TEXT NOT NULL, sha1 TEXT NOT NULL, PRIMARY KEY (version, path))
    WITHOUT ROWID;

-- With N players, games Np to Np + N - 1 are pair p. `log` is a path from the store's folder, or empty. A pair does not
-- count if one of its games has a `fault`, which is the referee's.
CREATE TABLE games (
    game INTEGER PRIMARY KEY, id INTEGER NOT NULL, conditions INTEGER NOT NULL, seed INTEGER NOT NULL, turns INTEGER,
    ending TEXT NOT NULL, answers INTEGER, log TEXT NOT NULL, fault TEXT NOT NULL);

CREATE INDEX games_with_logs ON games (conditions) WHERE log != '';

-- `last_turn` is NULL unless the game went on without that seat.
CREATE TABLE seats (
    game INTEGER NOT NULL, seat INTEGER NOT NULL, version INTEGER NOT NULL, rank INTEGER NOT NULL, score INTEGER,
    status TEXT NOT NULL, problem TEXT NOT NULL, first_us INTEGER, mean_us INTEGER, max_us INTEGER, slow_turns INTEGER,
    starved INTEGER, last_turn INTEGER, PRIMARY KEY (game, seat)) WITHOUT ROWID;

-- The seat is that of the bot that printed a tag, and -1 for a measure of the board.
CREATE TABLE attributes (
    game INTEGER NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, value NUMERIC NOT NULL,
    PRIMARY KEY (game, seat, name)) WITHOUT ROWID;

CREATE INDEX attributes_by_value ON attributes (name, value);

-- The sums of a league's whole pairs, in the order of finishing, so that its table takes one pass. The columns that end
-- in 1 and 2 are of the first version and the second. With more than two seats, points and draws are summed over every
-- two seats that the versions hold.
CREATE TABLE pairs (
    finished INTEGER PRIMARY KEY AUTOINCREMENT, pair INTEGER NOT NULL UNIQUE, conditions INTEGER NOT NULL,
    first INTEGER NOT NULL, second INTEGER NOT NULL, seed INTEGER NOT NULL, half_points1 INTEGER NOT NULL,
    draws INTEGER NOT NULL, forfeits1 INTEGER NOT NULL, forfeits2 INTEGER NOT NULL, slow_turns1 INTEGER NOT NULL,
    slow_turns2 INTEGER NOT NULL, starved1 INTEGER NOT NULL, starved2 INTEGER NOT NULL, starved INTEGER NOT NULL);

-- A league's pairs that are not finished. `claim` is the process that is playing one, 0 for none, or -1 if it is lent.
CREATE TABLE orders (
    pair INTEGER PRIMARY KEY AUTOINCREMENT, conditions INTEGER NOT NULL, first INTEGER NOT NULL,
    second INTEGER NOT NULL, seed INTEGER NOT NULL, claim INTEGER NOT NULL);

-- The logs that are kept as one of a version's first few: the reason is 'sample', 'loss' or 'forfeit'.
CREATE TABLE logs (
    version INTEGER NOT NULL, conditions INTEGER NOT NULL, reason TEXT NOT NULL, game INTEGER NOT NULL,
    PRIMARY KEY (version, conditions, reason, game)) WITHOUT ROWID;
