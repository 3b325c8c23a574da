CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the name in lower case
    password_hash TEXT,
    guest BIGINT NOT NULL,
    admin BIGINT NOT NULL,
    suspended BIGINT NOT NULL DEFAULT 0,
    auto_claim BIGINT NOT NULL DEFAULT 1,
    accept_challenges BIGINT NOT NULL DEFAULT 1,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    label TEXT, -- null for a browser's session
    created_at BIGINT NOT NULL
) /* clustered */;
CREATE INDEX tokens_by_user ON tokens (user_id);

CREATE TABLE user_values (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (user_id, name)
);

CREATE TABLE settings (
    registration BIGINT NOT NULL,
    guests BIGINT NOT NULL,
    chat BIGINT NOT NULL
);
INSERT INTO settings VALUES (1, 1, 1);
