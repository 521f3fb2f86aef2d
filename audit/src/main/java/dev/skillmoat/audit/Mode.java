package dev.skillmoat.audit;

import dev.skillmoat.base.SkillmoatException;
import java.util.Locale;

/** Whether an audit may touch the network. */
public enum Mode {
  SAFE_STATIC,
  LIVENESS;

  public static Mode named(String name) {
    for (Mode mode : values()) {
      if (mode.toString().equals(name)) {
        return mode;
      }
    }
    throw new SkillmoatException("mode must be safe_static or liveness");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
