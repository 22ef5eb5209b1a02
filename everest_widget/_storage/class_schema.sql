-- A class database. docs/class-file.md describes it. Times are milliseconds since 1970, in UTC.

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    climber TEXT NOT NULL,
    route TEXT NOT NULL,
    language TEXT NOT NULL,
    hints TEXT NOT NULL,
    sound TEXT NOT NULL,
    is_removed INTEGER NOT NULL,
    merged_into INTEGER,
    former_names TEXT NOT NULL  -- JSON.
);

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    started INTEGER NOT NULL,
    files_of_day TEXT UNIQUE  -- A date, if it stands for the files that were brought in.
);

CREATE TABLE tries (
    id TEXT NOT NULL UNIQUE,
    pupil INTEGER NOT NULL,
    made_by INTEGER NOT NULL,  -- Another than `pupil` after a merge, so that it can be undone.
    lesson INTEGER NOT NULL,
    record TEXT NOT NULL,
    turn INTEGER,
    time INTEGER NOT NULL,
    has_time INTEGER NOT NULL,  -- If not, `time` is that of its file.
    question TEXT NOT NULL,
    fact TEXT NOT NULL,
    answer INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    is_shown INTEGER NOT NULL,
    counts INTEGER NOT NULL  -- A first try, without the answer showing.
);
CREATE INDEX tries_by_lesson ON tries (lesson, pupil, counts, is_right);
CREATE INDEX tries_by_fact ON tries (is_right, pupil, fact, time, counts);

-- Each pupil's part in a game or a practice.
CREATE TABLE seats (
    record TEXT NOT NULL,
    made_by INTEGER NOT NULL,
    is_practice INTEGER NOT NULL,
    routes TEXT NOT NULL,  -- JSON.
    unused INTEGER NOT NULL,
    PRIMARY KEY (record, made_by)
) WITHOUT ROWID;

-- These two hold the lesson that is running, with no names, and are emptied when it ends.

CREATE TABLE running (
    kind TEXT NOT NULL,  -- "lesson", "table" or "device".
    id TEXT NOT NULL,
    state TEXT NOT NULL,  -- JSON.
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

CREATE TABLE actions (
    record TEXT NOT NULL,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,  -- JSON, as in a saved file.
    PRIMARY KEY (record, number)
) WITHOUT ROWID;
