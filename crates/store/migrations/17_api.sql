-- What only the public API says of a challenge.
CREATE TABLE challenge_details (
    challenge_id TEXT PRIMARY KEY REFERENCES challenges (id) ON DELETE CASCADE,
    name TEXT,
    expires_at BIGINT,
    decline_reason TEXT
) /* clustered */;
CREATE INDEX challenge_deadlines ON challenge_details (expires_at) WHERE expires_at IS NOT NULL;

-- Games that one user has started for others.
CREATE TABLE bulk_pairings (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    games TEXT NOT NULL, -- their ids, as JSON
    PRIMARY KEY (user_id, id)
);
