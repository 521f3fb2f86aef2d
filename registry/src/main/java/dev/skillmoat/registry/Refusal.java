package dev.skillmoat.registry;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import java.util.Optional;

/** A registry's answer that it will not do what was asked. */
public final class Refusal extends SkillmoatException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final transient Node body;

  Refusal(int status, String message, String hint, Node body) {
    super(message, hint);
    this.status = status;
    this.body = body;
  }

  /** The HTTP status: 401 wants a token, 404 is not there, 410 is revoked or blocked. */
  public int status() {
    return status;
  }

  /** The registry's scan, as {@code scan --json} gives a skill, where that was the cause. */
  public Optional<Node> report() {
    return Optional.of(body.get("report")).filter(Node::isMap);
  }
}
