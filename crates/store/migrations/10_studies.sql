-- A game tree that a user works on. The long columns come last, so that SQLite lists studies without reading them.
CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL, -- how often `session` and `pgn` have changed
    used_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL, -- of `session` and `pgn`
    shown TEXT NOT NULL, -- the path of the move on the board
    orientation TEXT NOT NULL,
    summary TEXT, -- JSON for the list; null while there is nothing to come back to
    session TEXT NOT NULL, -- JSON: clocks, and what undoes the last edit
    pgn TEXT NOT NULL
);
CREATE INDEX studies_by_use ON studies (user_id, used_at);
