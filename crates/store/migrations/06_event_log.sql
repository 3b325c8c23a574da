-- The newest events of a server on SQLite, in the order of their writing. Some are in `events` as well.
CREATE TABLE event_log (
    place BIGINT PRIMARY KEY,
    game_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    json TEXT NOT NULL
) /* clustered */;
