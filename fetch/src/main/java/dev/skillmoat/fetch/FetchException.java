package dev.skillmoat.fetch;

import dev.skillmoat.base.SkillmoatException;

/** A request that was refused or that failed. The message holds no password, token or query. */
public final class FetchException extends SkillmoatException {
  private static final long serialVersionUID = 1;

  /** Why there is no answer. */
  public enum Kind {
    /** The URL, or one that it redirects to, is malformed or not allowed. It got no request. */
    REFUSED,
    /** The name, the connection or TLS failed. */
    UNREACHABLE,
    TIMED_OUT,
    TOO_LARGE,
    /** The server answered, but not with success. */
    BAD_STATUS
  }

  private final Kind kind;

  FetchException(Kind kind, String message) {
    this(kind, message, "");
  }

  FetchException(Kind kind, String message, String hint) {
    super(message, hint);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
