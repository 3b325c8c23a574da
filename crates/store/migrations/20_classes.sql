CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    chat BIGINT NOT NULL DEFAULT 0,
    language TEXT NOT NULL DEFAULT '', -- empty to leave it to each browser
    archived BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);

CREATE TABLE class_teachers (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (class_id, user_id)
) /* clustered */;
CREATE INDEX class_teachers_by_user ON class_teachers (user_id);

-- A class cannot go before its pupils, or they would become public.
ALTER TABLE users ADD COLUMN class_id TEXT REFERENCES classes (id); -- null for all but pupils
ALTER TABLE users ADD COLUMN real_name TEXT; -- likewise
ALTER TABLE users ADD COLUMN teacher BIGINT NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN name_look TEXT; -- the same for names that look alike; null for a guest
CREATE INDEX pupils ON users (class_id) WHERE class_id IS NOT NULL;
CREATE UNIQUE INDEX pupils_by_code ON users (password_hash) WHERE class_id IS NOT NULL;
CREATE INDEX users_by_look ON users (name_look) WHERE name_look IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN class_id TEXT REFERENCES classes (id) ON DELETE CASCADE;

-- By this a server notices what another program has done to a class.
ALTER TABLE settings ADD COLUMN class_changes BIGINT NOT NULL DEFAULT 0;
