-- A class's latest round of games.
CREATE TABLE lesson_rounds (
    class_id TEXT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    games TEXT NOT NULL,
    setup TEXT NOT NULL,
    called_at BIGINT NOT NULL -- when it was paired, or last resumed
);

-- When each pupil was last the odd one, and played the computer.
CREATE TABLE lesson_byes (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    paired_at BIGINT NOT NULL
) /* clustered */;

CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL UNIQUE REFERENCES classes (id) ON DELETE CASCADE,
    fen TEXT NOT NULL,
    variant TEXT NOT NULL,
    revealed BIGINT NOT NULL,
    asked_at BIGINT NOT NULL
);

CREATE TABLE question_answers (
    question_id TEXT NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    uci TEXT NOT NULL,
    PRIMARY KEY (question_id, user_id)
) /* clustered */;

CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    tasks TEXT NOT NULL
);
CREATE INDEX homework_by_class ON homework (class_id, due_at);

-- Tasks and their items count from 0. An item is a position, an exercise of a lesson, or one try at a game.
CREATE TABLE homework_positions (
    homework_id TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
    task BIGINT NOT NULL,
    item BIGINT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (homework_id, task, item)
);

-- How far a lesson has come is in `lesson_progress`.
CREATE TABLE homework_work (
    homework_id TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    task BIGINT NOT NULL,
    item BIGINT NOT NULL,
    step BIGINT NOT NULL DEFAULT 0, -- how many of the position's moves have been found
    slipped BIGINT NOT NULL DEFAULT 0, -- 1 after a wrong move
    shown BIGINT NOT NULL DEFAULT 0, -- 1 if the pupil gave up
    finished_at BIGINT,
    game_id TEXT,
    PRIMARY KEY (homework_id, user_id, task, item)
) /* clustered */;
CREATE INDEX homework_work_by_user ON homework_work (user_id);
CREATE INDEX homework_games ON homework_work (homework_id) WHERE game_id IS NOT NULL;

CREATE TABLE homework_tries (
    homework_id TEXT NOT NULL REFERENCES homework (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    task BIGINT NOT NULL,
    item BIGINT NOT NULL,
    step BIGINT NOT NULL,
    san TEXT NOT NULL,
    correct BIGINT NOT NULL,
    tried_at BIGINT NOT NULL,
    PRIMARY KEY (homework_id, user_id, task, item, step, san)
) /* clustered */;
CREATE INDEX homework_tries_by_user ON homework_tries (user_id);
