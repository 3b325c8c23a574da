-- Rows are written in the order of time, so that a class's lie all over the file, as they would after a year.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;
CREATE TEMP TABLE n AS WITH RECURSIVE c (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM c WHERE i < 9999) SELECT i FROM c;
CREATE TEMP TABLE model_game AS SELECT * FROM games;
CREATE TEMP TABLE model_review AS SELECT * FROM reviews ORDER BY game LIMIT 1;
CREATE TEMP TABLE model_mistakes AS SELECT * FROM mistakes LEFT JOIN drill_cards USING (user_id, position_id)
    WHERE review_id = (SELECT id FROM model_review);
CREATE TEMP TABLE model_homework AS SELECT * FROM homework;
CREATE TEMP TABLE model_positions AS SELECT * FROM homework_positions;

INSERT INTO classes (id, name, created_at) SELECT printf('class%03d', i), 'Class ' || i, 0 FROM n WHERE i < CLASSES;
INSERT INTO class_teachers SELECT classes.id, users.id FROM classes, users WHERE classes.id LIKE 'class___' AND users.name = 'teacher';
CREATE TEMP TABLE p AS SELECT i + 1 AS id, i / PUPILS AS class, i - i % PUPILS + (i + 1) % PUPILS + 1 AS other
    FROM n WHERE i < CLASSES * PUPILS;
INSERT INTO users (id, name, name_key, guest, admin, created_at, class_id, real_name)
    SELECT id, 'pupil' || id, 'pupil' || id, 0, 0, 0, printf('class%03d', class), 'Pupil ' || id FROM p;
INSERT INTO ratings SELECT id, 'rapid', 600 + id * 37 % 600, 80, 0.06, 1, WEEKS * GAMES, 0 FROM p;
INSERT INTO lesson_progress (user_id, stage, exercise, stars, solved_at)
    SELECT id, CASE i / 6 WHEN 0 THEN 'fork' ELSE 'stage' || (i / 6) END, i % 6 + 1, 2 + i % 2, 0 FROM p, n WHERE i < 150;

CREATE TEMP TABLE g AS SELECT i * 10000 + p.id AS serial, printf('%04d%04d', i, p.id) AS id, p.id AS pupil, other,
    (SELECT created_at FROM model_game) - (WEEKS * GAMES - i) * (604800000 / GAMES) AS at
    FROM n CROSS JOIN p WHERE i < WEEKS * GAMES;
INSERT INTO games (id, white_id, black_id, terms, created_at, summary) SELECT g.id, pupil, other, terms, at, summary FROM g CROSS JOIN model_game;
INSERT INTO player_games SELECT pupil, at, id, other, 'white', 'loss', 'rapid', 1 FROM g;
CREATE TEMP TABLE r AS SELECT *, printf('%08x', serial * 2654435761 % 4294967296) AS review FROM g;
INSERT INTO reviews (id, user_id, fingerprint, moves_hash, added_at, game, report)
    SELECT review, pupil, r.id, r.id, at, game, report FROM r CROSS JOIN model_review;
INSERT INTO mistakes (review_id, ply, user_id, position_id, motif, missed, cost, added_at)
    SELECT review, ply, pupil, serial * 1000 + ply,
        CASE (serial / 10000 + ply / 2) % 5 WHEN 0 THEN 'fork' WHEN 1 THEN 'pin' WHEN 2 THEN 'hangingPiece' WHEN 3 THEN 'mate' END,
        (serial / 10000) % 3 = 0, 10 + (serial + ply) % 70, at
    FROM r CROSS JOIN model_mistakes;
INSERT INTO drill_cards (user_id, source, position_id, fen, answers, due_at)
    SELECT pupil, 'mistake', serial * 1000 + ply, fen, answers, at FROM r CROSS JOIN model_mistakes WHERE answers IS NOT NULL;

CREATE TEMP TABLE h AS SELECT printf('h%03d%04d', c.i, w.i) AS id, c.i AS class, w.i AS week
    FROM n AS w CROSS JOIN n AS c WHERE w.i < WEEKS AND c.i < CLASSES;
INSERT INTO homework SELECT h.id, printf('class%03d', class), title, week, week, tasks FROM h CROSS JOIN model_homework;
INSERT INTO homework_positions SELECT id, task, item, json FROM h CROSS JOIN model_positions;
CREATE TEMP TABLE w AS SELECT h.id, p.id AS pupil, week FROM h JOIN p USING (class);
INSERT INTO homework_work SELECT id, pupil, 0, item, 1, (pupil + item) % 3 = 0, 0, 1, NULL FROM w CROSS JOIN model_positions;
INSERT INTO homework_work (homework_id, user_id, task, item, game_id) SELECT id, pupil, 1, 0, printf('%04d%04d', week * GAMES, pupil) FROM w;
INSERT INTO homework_tries SELECT homework_id, user_id, task, item, 0, 'Nf3', 1, 1 FROM homework_work WHERE task = 0;
COMMIT;
