-- A game tree. The long columns come last, so that SQLite lists chapters without reading them.
CREATE TABLE chapters (
    id TEXT PRIMARY KEY,
    study_id TEXT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    place BIGINT NOT NULL,
    name TEXT NOT NULL, -- empty if it goes by its number
    removed BIGINT NOT NULL DEFAULT 0, -- 1 while it waits to be brought back or erased
    revision BIGINT NOT NULL, -- how often `session` and `pgn` have changed
    user_id BIGINT REFERENCES users (id) ON DELETE SET NULL, -- who changed them last
    changed_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL, -- what it counts for against the owner's room
    shown TEXT NOT NULL, -- the path of the move on the board
    orientation TEXT NOT NULL,
    summary TEXT, -- JSON for the list; null while there is nothing to come back to
    session TEXT NOT NULL, -- JSON: clocks, and what undoes the last edit
    pgn TEXT NOT NULL
);
CREATE INDEX chapters_in_order ON chapters (study_id, place);
CREATE INDEX chapters_by_author ON chapters (user_id);

-- Each board so far becomes a study without a name: it has one chapter, with the same id, and is never shared.
INSERT INTO chapters (id, study_id, place, name, revision, user_id, changed_at, bytes, shown, orientation, summary, session, pgn)
    SELECT id, id, 1, '', revision, user_id, used_at, bytes, shown, orientation, summary, session, pgn FROM studies;
ALTER TABLE studies DROP COLUMN revision;
ALTER TABLE studies DROP COLUMN bytes;
ALTER TABLE studies DROP COLUMN shown;
ALTER TABLE studies DROP COLUMN orientation;
ALTER TABLE studies DROP COLUMN summary;
ALTER TABLE studies DROP COLUMN session;
ALTER TABLE studies DROP COLUMN pgn;
ALTER TABLE studies ADD COLUMN name TEXT;
ALTER TABLE studies ADD COLUMN link TEXT; -- 'read' or 'edit': what anyone may do who knows the id
ALTER TABLE studies ADD COLUMN repertoire TEXT; -- the colour that it is one for
ALTER TABLE studies ADD COLUMN rating BIGINT NOT NULL DEFAULT 0; -- of the opponents whom that repertoire expects

-- A chapter as it was. The other columns are its own of that time.
CREATE TABLE chapter_versions (
    chapter_id TEXT NOT NULL REFERENCES chapters (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    replaced_at BIGINT NOT NULL,
    user_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    changed_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    summary TEXT NOT NULL,
    pgn TEXT NOT NULL,
    PRIMARY KEY (chapter_id, revision)
);
CREATE INDEX chapter_versions_by_author ON chapter_versions (user_id);

CREATE TABLE study_members (
    study_id TEXT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    edits BIGINT NOT NULL,
    PRIMARY KEY (study_id, user_id)
) /* clustered */;
CREATE INDEX study_members_by_user ON study_members (user_id);

-- The `source` of a repertoire's cards is 'study:' and this id.
ALTER TABLE drill_cards ADD COLUMN study_id TEXT REFERENCES studies (id) ON DELETE CASCADE;
CREATE INDEX drill_cards_by_study ON drill_cards (study_id) WHERE study_id IS NOT NULL;
