-- River holds every lease, timer and count of tries. Those who start next resume the subjects that are behind.
ALTER TABLE subjects ADD COLUMN behind BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE subjects SET behind = TRUE WHERE due IS NOT NULL OR failures > 0;
-- Acceptances are tied to today's signatures while the readings that they were made on are still there.
UPDATE subjects SET behind = TRUE WHERE head <> '' AND id IN (SELECT subject FROM acceptances);
DELETE FROM river_job WHERE kind = 'sync';
DROP INDEX subjects_due;
ALTER TABLE subjects DROP COLUMN holder;
ALTER TABLE subjects DROP COLUMN due;
ALTER TABLE subjects DROP COLUMN failures;
ALTER TABLE subjects RENAME COLUMN crashes TO deaths;
CREATE INDEX subjects_behind ON subjects (id) WHERE wanted OR behind;

-- What a sync has worked out at the subject's head. The data is compressed with gzip.
CREATE TABLE memos (
  subject TEXT NOT NULL REFERENCES subjects ON DELETE CASCADE,
  name    TEXT NOT NULL,
  data    BYTEA NOT NULL,
  PRIMARY KEY (subject, name)
);
INSERT INTO memos SELECT subject, 'run/' || run, data FROM readings;
DROP TABLE readings;

-- What events have said about where a commit's plans are.
CREATE TABLE hints (
  subject TEXT NOT NULL REFERENCES subjects ON DELETE CASCADE,
  head    TEXT NOT NULL,
  hint    TEXT NOT NULL,
  PRIMARY KEY (subject, head, hint)
);
INSERT INTO hints SELECT subject, head, 'run/' || run || '/0/started/detached' FROM detached_runs;
DROP TABLE detached_runs;
