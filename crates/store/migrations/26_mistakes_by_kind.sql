-- A class's mistakes of a year lie all over the file. These indexes hold what its teacher's pages need, by pupil.
ALTER TABLE mistakes ADD COLUMN added_at BIGINT NOT NULL DEFAULT 0; -- the review's
UPDATE mistakes SET added_at = (SELECT added_at FROM reviews WHERE id = review_id);
CREATE INDEX mistakes_by_kind ON mistakes (user_id, motif, missed, added_at, cost, position_id);
CREATE INDEX reviews_without_report ON reviews (user_id, added_at) WHERE report IS NULL;
