-- How the command line tells running servers of a new password.
CREATE TABLE live_password_resets (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    reset_at BIGINT NOT NULL
);
