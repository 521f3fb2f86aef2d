package dev.skillmoat.trust.bundle;

import dev.skillmoat.base.SkillmoatException;

/** A signature that proves nothing. Anything else that is thrown is a failure to check. */
public class BadSignature extends SkillmoatException {
  private static final long serialVersionUID = 1;

  public BadSignature(String message) {
    super(message);
  }

  public BadSignature(String message, String hint) {
    super(message, hint);
  }

  /** The bundle does not carry its key, and no known key fits: it may or may not be good. */
  public static final class UnknownKey extends BadSignature {
    private static final long serialVersionUID = 1;

    UnknownKey() {
      super("signed with a key that is not known here, so the signature cannot be checked");
    }
  }
}
