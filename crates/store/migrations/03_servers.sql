-- What the servers that share a database tell each other. None of it is anybody's data.
CREATE TABLE live_news (
    server BIGINT NOT NULL,
    -- Orders the rows of all servers so that none comes before one that its writer had seen.
    place BIGINT GENERATED ALWAYS AS IDENTITY,
    written_at BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (server, place)
);
ALTER TABLE live_news ALTER lines SET STORAGE EXTERNAL;

-- Whoever inserts a seek's id first has taken or cancelled it.
CREATE TABLE live_spent_seeks (
    id TEXT PRIMARY KEY,
    spent_at BIGINT NOT NULL
);
