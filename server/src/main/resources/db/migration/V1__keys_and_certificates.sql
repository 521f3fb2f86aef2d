-- Times are seconds since 1970.

CREATE TABLE signing_keys (
  key_id     TEXT PRIMARY KEY,
  purpose    TEXT NOT NULL,
  public_key TEXT NOT NULL,
  -- Null for a key that the environment gives, and for one that has been replaced.
  seed       ${bytes},
  created_at BIGINT NOT NULL
);

CREATE TABLE certificates (
  certificate_id TEXT PRIMARY KEY,
  skill_hash     TEXT NOT NULL,
  valid_until    BIGINT NOT NULL,
  document       ${bytes} NOT NULL
);

CREATE INDEX certificates_by_skill ON certificates (skill_hash, valid_until);
CREATE INDEX certificates_by_expiry ON certificates (valid_until);
