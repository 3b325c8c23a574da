-- All but `created_at` follows from the events, and is written with them so that lists need not fold any.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    public BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    due_at BIGINT, -- when a server must next look at it
    summary TEXT NOT NULL
);
CREATE INDEX due_tournaments ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX listed_tournaments ON tournaments (public, finished, created_at);

CREATE TABLE tournament_events (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) /* clustered */;

-- No event names a user, so that a tournament outlives an account without keeping its name.
CREATE TABLE tournament_people (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    entrant BIGINT NOT NULL, -- 0 is the organiser
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (tournament_id, entrant)
) /* clustered */;
CREATE INDEX tournament_people_by_user ON tournament_people (user_id);

-- Who acted as the organiser in an event, which an administrator may too.
CREATE TABLE tournament_authors (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (tournament_id, number)
) /* clustered */;
CREATE INDEX tournament_authors_by_user ON tournament_authors (user_id);
