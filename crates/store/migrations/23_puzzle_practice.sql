-- 1 from a wrong move, a hint or giving up, until the puzzle is solved without any.
ALTER TABLE puzzle_attempts ADD COLUMN to_review BIGINT NOT NULL DEFAULT 0;
UPDATE puzzle_attempts SET to_review = 1 WHERE outcome <> 'solved';

-- A user's latest timed run.
CREATE TABLE puzzle_runs (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    puzzles TEXT NOT NULL, -- their ids in order, with spaces between
    results TEXT NOT NULL, -- for each that is over, 1 if it was solved and else 0
    earlier_best BIGINT NOT NULL -- the most solved in any run before this one
);
