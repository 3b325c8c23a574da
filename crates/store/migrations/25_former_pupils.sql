-- All that stays of a deleted pupil: the random id in their games, and the class to which those games remain private.
CREATE TABLE former_pupils (
    id BIGINT PRIMARY KEY,
    class_id TEXT NOT NULL -- it may be gone too
) /* clustered */;
