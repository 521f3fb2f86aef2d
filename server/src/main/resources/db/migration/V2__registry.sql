-- One row. Each change raises the revision, by which servers know to catch up.
CREATE TABLE registry_state (
  revision     BIGINT NOT NULL,
  log_size     BIGINT NOT NULL,
  needs_token  BOOLEAN NOT NULL,
  -- The rule set and policy of the server that started last.
  scanned_with TEXT NOT NULL
);

INSERT INTO registry_state VALUES (0, 0, FALSE, '');

CREATE TABLE log_entries (
  log_index  BIGINT PRIMARY KEY,
  entry      TEXT NOT NULL,
  withdrawal BOOLEAN NOT NULL
);

CREATE INDEX log_entries_by_withdrawal ON log_entries (withdrawal, log_index);

-- A skill's files without signatures, once however many versions have them. The digest leaves out
-- run bits, so a hash of those completes the key.
CREATE TABLE contents (
  digest   TEXT NOT NULL,
  run_bits TEXT NOT NULL,
  packed   ${bytes} NOT NULL,
  PRIMARY KEY (digest, run_bits)
);

CREATE TABLE versions (
  log_index     BIGINT PRIMARY KEY REFERENCES log_entries,
  namespace     TEXT NOT NULL,
  name          TEXT NOT NULL,
  version       TEXT NOT NULL,
  digest        TEXT NOT NULL,
  run_bits      TEXT NOT NULL,
  signer        TEXT NOT NULL,
  published_at  TEXT NOT NULL,
  description   TEXT NOT NULL,
  -- Of the archive as it is served: the packed contents, then the packed signatures.
  archive_hash  TEXT NOT NULL,
  fits_index    BOOLEAN NOT NULL,
  -- The reasons; null while the version is not yanked, or not revoked.
  yanked        TEXT,
  revoked       TEXT,
  scanned_with  TEXT NOT NULL,
  verdict       TEXT NOT NULL,
  audit_verdict TEXT NOT NULL,
  score         INTEGER NOT NULL,
  density       TEXT NOT NULL,
  critical      INTEGER NOT NULL,
  tokens        INTEGER NOT NULL,
  UNIQUE (namespace, name, version),
  FOREIGN KEY (digest, run_bits) REFERENCES contents
);

CREATE INDEX versions_by_digest ON versions (digest);
CREATE INDEX versions_by_scan ON versions (scanned_with);

CREATE TABLE signatures (
  log_index BIGINT PRIMARY KEY REFERENCES versions,
  packed    ${bytes} NOT NULL
);

CREATE TABLE skills (
  namespace TEXT NOT NULL,
  name      TEXT NOT NULL,
  -- The newest version on offer or, if there is none, the newest of all.
  newest    BIGINT NOT NULL REFERENCES versions,
  revision  BIGINT NOT NULL,
  PRIMARY KEY (namespace, name)
);

CREATE INDEX skills_by_revision ON skills (revision);

-- The operator's reasons for approving and for revoking a digest; null where there is none.
CREATE TABLE rulings (
  digest   TEXT PRIMARY KEY,
  approved TEXT,
  revoked  TEXT
);

CREATE TABLE publishers (
  namespace TEXT NOT NULL,
  signer    TEXT NOT NULL,
  -- Such a publisher counts only on servers that have the option.
  by_option BOOLEAN NOT NULL,
  PRIMARY KEY (namespace, signer)
);

CREATE TABLE read_tokens (
  name       TEXT PRIMARY KEY,
  hash       TEXT NOT NULL UNIQUE,
  created_at BIGINT NOT NULL
);

CREATE TABLE nonces (
  hash    TEXT PRIMARY KEY,
  used_at BIGINT NOT NULL
);
