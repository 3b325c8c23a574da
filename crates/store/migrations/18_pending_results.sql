-- Written with a game's result, for each feature that has yet to act on it.
CREATE TABLE pending_results (
    consumer TEXT NOT NULL,
    game_id TEXT NOT NULL,
    PRIMARY KEY (consumer, game_id)
) /* clustered */;

ALTER TABLE users ADD COLUMN auto_review BIGINT NOT NULL DEFAULT 0;
