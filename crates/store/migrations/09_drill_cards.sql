-- A position to be played right, whatever set it. `coach/released_cards.rs` then moves `cards` here.
CREATE TABLE drill_cards (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    source TEXT NOT NULL, -- 'mistake': it lasts as long as one of the user's `mistakes` has its position
    position_id BIGINT NOT NULL, -- the bits of the rules' PositionId
    fen TEXT NOT NULL,
    answers TEXT NOT NULL, -- in UCI, the best first
    due_at BIGINT NOT NULL,
    answered_at BIGINT NOT NULL DEFAULT 0,
    repetitions BIGINT NOT NULL DEFAULT 0,
    stability DOUBLE PRECISION NOT NULL DEFAULT 0,
    difficulty DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, source, position_id)
) /* clustered */;

ALTER TABLE mistakes ADD COLUMN position_id BIGINT; -- before the move
DROP INDEX mistakes_by_user;
CREATE INDEX mistakes_by_position ON mistakes (user_id, position_id);
