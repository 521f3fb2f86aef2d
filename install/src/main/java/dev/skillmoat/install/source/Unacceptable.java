package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;

/** A source answered, with what may not be installed. Trying again would not help. */
public final class Unacceptable extends SkillmoatException {
  private static final long serialVersionUID = 1;

  public Unacceptable(String message) {
    super(message);
  }
}
