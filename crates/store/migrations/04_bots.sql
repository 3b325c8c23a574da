CREATE TABLE bots (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE
) /* clustered */;
