package dev.skillmoat.scan;

import java.util.Locale;

/** How much a finding weighs, in ascending order. */
public enum Severity {
  INFO(0),
  LOW(1),
  MEDIUM(3),
  HIGH(7),
  CRITICAL(15);

  private final int points;

  Severity(int points) {
    this.points = points;
  }

  public int points() {
    return points;
  }

  public boolean isAtLeast(Severity other) {
    return points >= other.points;
  }

  public Severity atMost(Severity ceiling) {
    return isAtLeast(ceiling) ? ceiling : this;
  }

  public Severity atLeast(Severity floor) {
    return isAtLeast(floor) ? this : floor;
  }

  /** The next severity down, if there is one. */
  public Severity lower() {
    return switch (this) {
      case CRITICAL -> HIGH;
      case HIGH -> MEDIUM;
      case MEDIUM -> LOW;
      case LOW, INFO -> INFO;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
