-- How many hourly sweeps have passed the challenge by. Unlike the time of day, this cannot jump.
ALTER TABLE challenges ADD COLUMN sweeps BIGINT NOT NULL DEFAULT 0;
