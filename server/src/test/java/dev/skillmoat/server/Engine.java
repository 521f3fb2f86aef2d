package dev.skillmoat.server;

import java.nio.file.Path;

/** The databases that a server can run on. */
public enum Engine {
  SQLITE,
  POSTGRES;

  /** Settings for a new, empty database. */
  public Settings settings(Path scratch) {
    Settings settings = Running.settings(scratch).with(Setting.NO_RATE_LIMIT).with(Setting.QUIET);
    return this == SQLITE ? settings : settings.with(Setting.DATABASE, Postgres.newDatabase());
  }
}
