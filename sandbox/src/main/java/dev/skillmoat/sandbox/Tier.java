package dev.skillmoat.sandbox;

import java.time.Duration;
import java.util.Locale;

/** How much a skill's script may reach before the user widens or narrows it. */
public enum Tier {
  /** The caller's folder and the network. */
  WIDE,
  /** A scratch folder and nothing else. */
  NARROW;

  public ResourceLimits limits() {
    return this == WIDE
        ? new ResourceLimits(512L << 20, Duration.ofSeconds(30), 256, 256L << 20, 256L << 20)
        : new ResourceLimits(256L << 20, Duration.ofSeconds(10), 128, 64L << 20, 16L << 20);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
