package dev.skillmoat.trust;

import java.util.Locale;

/** How far a skill is trusted, from most to least. */
public enum Level {
  VERIFIED(0),
  PINNED(0),
  UNTRUSTED(1),
  REJECTED(2);

  private final int exitCode;

  Level(int exitCode) {
    this.exitCode = exitCode;
  }

  /** The name in JSON. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public int exitCode() {
    return exitCode;
  }
}
