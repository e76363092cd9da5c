-- A league's store. docs/formats.md says what users may rely on.

-- One row. A batch has the identity of the league that lent it.
CREATE TABLE league (identity TEXT NOT NULL, is_batch INTEGER NOT NULL, latest_conditions INTEGER NOT NULL);

CREATE TABLE files (sha1 TEXT PRIMARY KEY, content BLOB NOT NULL);

CREATE TABLE versions (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, given TEXT NOT NULL,
    fingerprint TEXT NOT NULL, file_name TEXT NOT NULL, program TEXT NOT NULL, code TEXT NOT NULL,
    arguments TEXT NOT NULL, own_file INTEGER, folder TEXT NOT NULL, level INTEGER NOT NULL, added INTEGER NOT NULL,
    retired TEXT);

-- The files that a version was seen to use, each as a line of tournament-files.tsv.
CREATE TABLE file_notes (version INTEGER NOT NULL, note TEXT NOT NULL, UNIQUE (version, note));

CREATE TABLE conditions (
    id INTEGER PRIMARY KEY, league INTEGER NOT NULL, turn_ms INTEGER NOT NULL, first_turn_ms INTEGER NOT NULL,
    UNIQUE (league, turn_ms, first_turn_ms));

-- Pairs that are not finished. `claim` is the process that is playing one, 0 for none, or -1 if it is lent.
CREATE TABLE orders (
    pair INTEGER PRIMARY KEY AUTOINCREMENT, conditions INTEGER NOT NULL, first INTEGER NOT NULL,
    second INTEGER NOT NULL, map INTEGER NOT NULL, claim INTEGER NOT NULL);

-- In leg 0 of a pair its first version has seat 0. The columns that end in 1 and 2 are of the first and the second.
CREATE TABLE games (
    pair INTEGER NOT NULL, leg INTEGER NOT NULL, half_points1 INTEGER NOT NULL, forfeits1 INTEGER NOT NULL,
    forfeits2 INTEGER NOT NULL, slow_turns1 INTEGER NOT NULL, slow_turns2 INTEGER NOT NULL, width INTEGER NOT NULL,
    height INTEGER NOT NULL, walls REAL NOT NULL, proteins REAL NOT NULL, PRIMARY KEY (pair, leg)) WITHOUT ROWID;

-- The sums of both legs, in the order of finishing, so that a table takes one pass.
CREATE TABLE pairs (
    finished INTEGER PRIMARY KEY, pair INTEGER NOT NULL, conditions INTEGER NOT NULL, first INTEGER NOT NULL,
    second INTEGER NOT NULL, map INTEGER NOT NULL, half_points1 INTEGER NOT NULL, draws INTEGER NOT NULL,
    forfeits1 INTEGER NOT NULL, forfeits2 INTEGER NOT NULL, slow_turns1 INTEGER NOT NULL, slow_turns2 INTEGER NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, walls REAL NOT NULL, proteins REAL NOT NULL);
CREATE INDEX pairs_by_map ON pairs (conditions, first, second, map);

CREATE TABLE tags (pair INTEGER NOT NULL, leg INTEGER NOT NULL, name TEXT NOT NULL, value NUMERIC NOT NULL);
CREATE INDEX tags_by_name ON tags (name);

-- A table `starved (pair, leg, side)` is made when a bot is first starved of processor time. Side 0 is the first version.

-- Each version's first games, but for draws, and the first few that it lost under any one set of conditions.
CREATE TABLE logs (
    pair INTEGER NOT NULL, leg INTEGER NOT NULL, conditions INTEGER NOT NULL, loser INTEGER NOT NULL,
    is_forfeit INTEGER NOT NULL, log TEXT NOT NULL, PRIMARY KEY (pair, leg));
CREATE INDEX logs_by_loser ON logs (loser, is_forfeit);
