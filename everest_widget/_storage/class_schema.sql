-- A class database. Times are milliseconds since 1970, in UTC.

-- One who is removed or merged keeps the row until erased.
CREATE TABLE IF NOT EXISTS pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    climber TEXT NOT NULL,
    route TEXT NOT NULL,
    language TEXT NOT NULL,
    hints TEXT NOT NULL,
    sound TEXT NOT NULL,
    is_removed INTEGER NOT NULL,
    merged_into INTEGER,
    former_names TEXT NOT NULL,  -- JSON.
    is_placed INTEGER NOT NULL,  -- Whether the teacher, or a first practice, has chosen the route.
    login TEXT NOT NULL  -- On a hub, or else empty.
);

-- Salted hashes of erased names, so that `pupils=` doesn't add them again.
CREATE TABLE erased (
    salt BLOB NOT NULL,
    digest BLOB NOT NULL
);

-- A lesson that nobody ends gets a new row after 12 hours.
CREATE TABLE IF NOT EXISTS lessons (
    id INTEGER PRIMARY KEY,
    started INTEGER NOT NULL,
    files_of_day TEXT UNIQUE  -- A date, if it stands for the files that were brought in.
);

-- A puzzle's result is a row too, with no fact. They are ordered by sort_time, so that a wrong
-- clock can't keep an old miss last.
CREATE TABLE tries (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL,  -- With `seat`: where its pupil began this sheet or practice.
    seat INTEGER NOT NULL,
    turn INTEGER,  -- Counting that pupil's turns only.
    made_by INTEGER NOT NULL,
    pupil INTEGER NOT NULL,  -- Whom it counts for: another after a merge, and 0 if it is dropped.
    lesson INTEGER NOT NULL,
    time INTEGER,  -- As its clock or file gave it.
    sort_time INTEGER NOT NULL,  -- See `Tries.add`.
    question TEXT NOT NULL,
    fact TEXT NOT NULL,  -- Empty for a puzzle's result, whose `question` is what was crossed.
    answer INTEGER,  -- Null for "I don't know".
    is_right INTEGER NOT NULL,
    is_shown INTEGER NOT NULL,
    counts INTEGER NOT NULL,  -- The first answer to its question, before any help.
    claim INTEGER,  -- In a lesson: the tap on a name that it was made under.
    change INTEGER,  -- The one that brought it in from a file.
    task TEXT,
    item INTEGER,  -- From 0, if this is the first answer to that item of the task.
    seconds REAL
);
CREATE INDEX tries_by_task ON tries (task) WHERE item IS NOT NULL;
CREATE INDEX tries_by_record ON tries (record);
CREATE INDEX tries_by_lesson ON tries (lesson, pupil, counts, is_right);
CREATE INDEX tries_by_pupil ON tries (pupil, number);

-- What the model has made of a pupil's tries. It only saves time, and goes when they change.
CREATE TABLE learning (
    pupil INTEGER PRIMARY KEY,
    state BLOB NOT NULL  -- JSON.
);
CREATE TRIGGER try_moved AFTER UPDATE OF pupil ON tries
BEGIN DELETE FROM learning WHERE pupil IN (old.pupil, new.pupil); END;
CREATE TRIGGER try_deleted AFTER DELETE ON tries
BEGIN DELETE FROM learning WHERE pupil = old.pupil; END;

CREATE TABLE tasks (
    id TEXT PRIMARY KEY,  -- A digest of `task`.
    task TEXT NOT NULL,  -- JSON, as in a saved file.
    added INTEGER NOT NULL,
    state TEXT NOT NULL  -- "kept" by the teacher, "other" (replaced, or from a file), or "removed".
) WITHOUT ROWID;

-- A pupil's part in a game or practice, or a turn in a file that left a sum unused.
CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    record TEXT NOT NULL,
    made_by INTEGER NOT NULL,
    is_practice INTEGER NOT NULL,
    routes TEXT NOT NULL,  -- JSON.
    unused INTEGER NOT NULL,
    change INTEGER
) WITHOUT ROWID;

-- This and `moves` hold what the last hundred changes need for their undo.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    pupils TEXT NOT NULL  -- JSON: by id, the fields as they were, or null for a new pupil.
);

CREATE TABLE moves (
    change INTEGER NOT NULL,
    try INTEGER NOT NULL,
    made_by INTEGER NOT NULL,  -- Before the move.
    was_dropped INTEGER NOT NULL,
    PRIMARY KEY (change, try)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS running (
    kind TEXT NOT NULL,  -- "lesson", "device", "table", "homework", "class" or "unreadable".
    id TEXT NOT NULL,
    state TEXT NOT NULL,  -- JSON, with no names.
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
