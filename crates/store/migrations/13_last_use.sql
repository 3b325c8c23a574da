-- Sessions and guests age by the days on which a server has run, so a wrong clock costs them a day and no more.
ALTER TABLE settings ADD COLUMN days_run BIGINT NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN last_date BIGINT NOT NULL DEFAULT 0; -- of the last day counted, in days since 1970
ALTER TABLE tokens ADD COLUMN used_on BIGINT NOT NULL DEFAULT 0; -- a value of days_run
ALTER TABLE users ADD COLUMN seen_on BIGINT NOT NULL DEFAULT 0; -- likewise
CREATE INDEX administrators ON users (id) WHERE admin = 1;
