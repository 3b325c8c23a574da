CREATE TABLE study_classes (
    study_id TEXT NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    edits BIGINT NOT NULL,
    PRIMARY KEY (study_id, class_id)
) /* clustered */;
CREATE INDEX study_classes_by_class ON study_classes (class_id);
