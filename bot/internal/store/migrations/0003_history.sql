-- What a repository's applies and plans have shown. It outlives their pull requests.
CREATE TABLE history (
  repo_id      BIGINT NOT NULL,
  topic        TEXT NOT NULL,
  slot         TEXT NOT NULL,
  installation BIGINT NOT NULL,
  time         BIGINT NOT NULL,
  data         TEXT NOT NULL,
  PRIMARY KEY (repo_id, topic, slot)
);
CREATE INDEX history_slot ON history (repo_id, slot) WHERE slot <> '';
CREATE INDEX history_time ON history (time);

INSERT INTO history
SELECT repo_id, edit, '#' || pull, installation, touched, '{"pull":' || pull || ',"commit":"' || head || '"}'
FROM edits JOIN subjects ON id = subject WHERE queue_commit = '';
DROP TABLE edits;

-- What the plans of a pull request have been, each time that they changed. The data is compressed with gzip.
CREATE TABLE snapshots (
  subject TEXT NOT NULL REFERENCES subjects ON DELETE CASCADE,
  time    BIGINT NOT NULL,
  head    TEXT NOT NULL,
  digest  TEXT NOT NULL,
  data    BYTEA NOT NULL,
  PRIMARY KEY (subject, time)
);

-- Keyed hashes of the secrets in a pull request's last plans, so that the errors of its applies can be masked after the merge.
ALTER TABLE subjects ADD COLUMN fingerprints BYTEA;

-- A subject may also be a commit that has landed on a branch, whose applies are watched.
ALTER TABLE subjects ADD COLUMN landed_commit TEXT NOT NULL DEFAULT '';
ALTER TABLE subjects ADD COLUMN default_branch TEXT NOT NULL DEFAULT '';
