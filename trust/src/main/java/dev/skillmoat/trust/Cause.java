package dev.skillmoat.trust;

/** Why a skill has its level, from the best cause to the worst. It may be a dependency's. */
public enum Cause {
  TRUSTED_PUBLISHER(Level.VERIFIED),
  PINNED_BY_PIN(Level.PINNED),
  PINNED_BY_INSTALL(Level.PINNED),
  UNKNOWN_PUBLISHER(Level.UNTRUSTED),
  UNSIGNED(Level.UNTRUSTED),
  MISSING_DEPENDENCY(Level.UNTRUSTED),
  CHANGED_SINCE_PIN(Level.REJECTED),
  /** The signature proves nothing, or the files are not those that it covers. */
  BROKEN_SIGNATURE(Level.REJECTED),
  /** The skill was not read whole, or has a name or link that no skill may have. */
  UNSOUND(Level.REJECTED),
  REVOKED(Level.REJECTED);

  private final Level level;

  Cause(Level level) {
    this.level = level;
  }

  public Level level() {
    return level;
  }

  boolean isWorseThan(Cause other) {
    return compareTo(other) > 0;
  }
}
