package dev.skillmoat.gate.guard;

import dev.skillmoat.base.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a hook call prints, and its exit code.
 *
 * @param json for standard output; empty if there is nothing to say
 * @param forModel for standard error, which agents pass to the model
 */
public record Answer(int code, Map<String, @Nullable Object> json, String forModel) {
  /** The one exit code that stops an agent. */
  public static final int REFUSE = 2;

  // Silence leaves the agent's own permission prompt in place, which "allow" would skip.
  static final Answer SILENT = new Answer(0, Map.of(), "");

  static Answer notice(String forUser) {
    return new Answer(0, Json.object("systemMessage", forUser), "");
  }
}
