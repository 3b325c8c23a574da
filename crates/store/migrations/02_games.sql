-- A game outlives its players' accounts, so the two ids are not foreign keys. The computer's is null.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    white_id BIGINT,
    black_id BIGINT,
    terms TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    summary TEXT -- null until the game ends
);
CREATE INDEX unfinished_games ON games (created_at) WHERE summary IS NULL;

CREATE TABLE events (
    game_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) /* clustered */;

CREATE TABLE chat (
    game_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    line TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
);
CREATE INDEX chat_by_user ON chat (user_id);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    from_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    to_id BIGINT REFERENCES users (id) ON DELETE CASCADE,
    setup TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX challenges_sent ON challenges (from_id, status);
CREATE INDEX challenges_received ON challenges (to_id, status);

-- The tables below are written with a game's result, so that a profile never has to read `games` through.
CREATE TABLE player_games (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    ended_at BIGINT NOT NULL,
    game_id TEXT NOT NULL,
    opponent_id BIGINT,
    color TEXT NOT NULL,
    result TEXT NOT NULL,
    speed TEXT NOT NULL,
    rated BIGINT NOT NULL,
    PRIMARY KEY (user_id, ended_at, game_id)
) /* clustered */;

CREATE TABLE results (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    color TEXT NOT NULL,
    result TEXT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (user_id, color, result)
) /* clustered */;

CREATE TABLE ratings (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    speed TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    settled BIGINT NOT NULL,
    games BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, speed)
) /* clustered */;
CREATE INDEX ranking ON ratings (speed, settled, rating);

CREATE TABLE rating_history (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    speed TEXT NOT NULL,
    number BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, speed, number)
) /* clustered */;
