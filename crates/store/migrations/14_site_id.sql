-- Tells this database's cookie from those of others on the same host. The migration's last step draws it.
ALTER TABLE settings ADD COLUMN site_id BIGINT NOT NULL DEFAULT 0;
