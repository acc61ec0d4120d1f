-- Run tasks that wait for their result. Each holds a token, so it is encrypted, and deleted once it is answered.
CREATE TABLE tasks (
  id       TEXT PRIMARY KEY,
  subject  TEXT NOT NULL REFERENCES subjects ON DELETE CASCADE,
  head     TEXT NOT NULL,
  received BIGINT NOT NULL,
  sealed   BYTEA NOT NULL
);
