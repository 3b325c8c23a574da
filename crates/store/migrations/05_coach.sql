-- A game that a user has brought to the coach: one played here, or an imported one.
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- the same whenever this game is brought again
    moves_hash TEXT NOT NULL, -- the same for every game with these moves
    added_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    report TEXT, -- null until it is reviewed
    UNIQUE (user_id, fingerprint)
);
CREATE INDEX reviews_by_time ON reviews (user_id, added_at, id);
CREATE INDEX reports_by_moves ON reviews (moves_hash) WHERE report IS NOT NULL;

CREATE TABLE review_queue (
    review_id TEXT PRIMARY KEY REFERENCES reviews (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    backlog BIGINT NOT NULL, -- 0 if somebody is waiting to see it
    place BIGINT NOT NULL,
    holder TEXT,
    held_until BIGINT NOT NULL DEFAULT 0, -- by the database's clock
    percent BIGINT NOT NULL DEFAULT 0
) /* clustered */;
CREATE INDEX review_order ON review_queue (backlog, place);

-- The user's own mistakes and blunders, written with the report.
CREATE TABLE mistakes (
    review_id TEXT NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    ply BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    motif TEXT, -- null if no cause was proved
    missed BIGINT NOT NULL, -- 1 if the motif was the user's to play
    cost BIGINT NOT NULL,
    PRIMARY KEY (review_id, ply)
) /* clustered */;
CREATE INDEX mistakes_by_user ON mistakes (user_id);

CREATE TABLE cards (
    review_id TEXT NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    ply BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    board TEXT NOT NULL, -- a FEN without its two counters
    answers TEXT NOT NULL, -- in UCI, the best first
    due_at BIGINT NOT NULL,
    answered_at BIGINT NOT NULL DEFAULT 0,
    repetitions BIGINT NOT NULL DEFAULT 0,
    stability DOUBLE PRECISION NOT NULL DEFAULT 0,
    difficulty DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (review_id, ply),
    UNIQUE (user_id, board)
);

CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    themes TEXT NOT NULL,
    game_url TEXT
) /* clustered */;

-- Each puzzle is also listed under the empty theme. A band is the rating divided by 50: with whole ratings, an import
-- of millions would write to every part of the table at once.
CREATE TABLE puzzle_themes (
    theme TEXT NOT NULL,
    band BIGINT NOT NULL,
    puzzle_id TEXT NOT NULL,
    PRIMARY KEY (theme, band, puzzle_id)
) /* clustered */;

CREATE TABLE puzzle_counts (
    theme TEXT PRIMARY KEY,
    puzzles BIGINT NOT NULL
) /* clustered */;

CREATE TABLE puzzle_attempts (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    puzzle_id TEXT NOT NULL,
    outcome TEXT NOT NULL, -- of the first attempt
    played_at BIGINT NOT NULL, -- of the latest
    PRIMARY KEY (user_id, puzzle_id)
) /* clustered */;

CREATE TABLE puzzle_ratings (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    played_at BIGINT NOT NULL
) /* clustered */;
