-- The migration's last step fills it from `user_values`.
CREATE TABLE lesson_progress (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    stage TEXT NOT NULL,
    exercise BIGINT NOT NULL, -- from 1
    stars BIGINT NOT NULL DEFAULT 0, -- the best so far; 0 while unsolved
    helped BIGINT NOT NULL DEFAULT 0, -- 1 from a hint or a wrong move until the next solution
    solved_at BIGINT, -- of the first solution that the server judged; null for stars that a browser reported
    PRIMARY KEY (user_id, stage, exercise)
) /* clustered */;
