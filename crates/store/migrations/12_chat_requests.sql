-- The id that the author's client gave the line, by which a resent one is known.
ALTER TABLE chat ADD COLUMN request BIGINT;
