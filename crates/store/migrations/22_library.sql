CREATE TABLE library_collections (
    id TEXT PRIMARY KEY,
    user_id BIGINT REFERENCES users (id) ON DELETE CASCADE, -- null for a reference collection, which everybody sees
    name TEXT NOT NULL,
    player TEXT, -- the owner's name in these games
    games BIGINT NOT NULL DEFAULT 0,
    used_at BIGINT NOT NULL, -- when a file was last brought
    removed BIGINT NOT NULL DEFAULT 0 -- 1 while its rows are deleted, a few at a time
);
CREATE UNIQUE INDEX reference_names ON library_collections (name) WHERE user_id IS NULL AND removed = 0;
CREATE INDEX collections_by_user ON library_collections (user_id);

-- Blocks of games and pages of the opening index, as the crate `library` writes them.
CREATE TABLE library_rows (
    collection_id TEXT NOT NULL REFERENCES library_collections (id) ON DELETE CASCADE,
    part BIGINT NOT NULL,
    number BIGINT NOT NULL,
    bytes BYTEA NOT NULL,
    PRIMARY KEY (collection_id, part, number)
);

-- An uploaded file on its way into a collection.
CREATE TABLE library_imports (
    id TEXT PRIMARY KEY,
    collection_id TEXT NOT NULL REFERENCES library_collections (id) ON DELETE CASCADE,
    file TEXT NOT NULL,
    stamp TEXT NOT NULL, -- by which the browser knows the file again
    size BIGINT NOT NULL,
    begun_at BIGINT NOT NULL,
    state TEXT NOT NULL,
    received BIGINT NOT NULL DEFAULT 0,
    held_until BIGINT NOT NULL DEFAULT 0, -- other servers leave it alone till then
    added BIGINT NOT NULL DEFAULT 0,
    games_read BIGINT NOT NULL DEFAULT 0,
    report TEXT NOT NULL -- the server's JSON
);
CREATE INDEX imports_by_collection ON library_imports (collection_id);

CREATE TABLE library_chunks (
    import_id TEXT NOT NULL REFERENCES library_imports (id) ON DELETE CASCADE,
    start BIGINT NOT NULL,
    bytes BYTEA NOT NULL, -- compressed
    PRIMARY KEY (import_id, start)
);

-- The moves of games played here, noted when the library first needs them, because folding events takes far longer.
CREATE TABLE library_played (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    moves TEXT NOT NULL -- in UCI
);
