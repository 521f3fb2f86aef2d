package dev.skillmoat.registry;

import dev.skillmoat.base.SkillmoatException;

/** A registry said something that its key, its log or its earlier answers contradict. */
public final class Untrustworthy extends SkillmoatException {
  private static final long serialVersionUID = 1;

  Untrustworthy(String message, String hint) {
    super(message, hint);
  }
}
