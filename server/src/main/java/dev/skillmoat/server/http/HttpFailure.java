package dev.skillmoat.server.http;

import dev.skillmoat.base.SkillmoatException;

/** A failure with the status that the caller gets. */
public final class HttpFailure extends SkillmoatException {
  private static final long serialVersionUID = 1;

  private final int status;

  public HttpFailure(int status, String detail) {
    this(status, detail, "");
  }

  public HttpFailure(int status, String detail, String hint) {
    super(detail, hint);
    this.status = status;
  }

  public int status() {
    return status;
  }
}
