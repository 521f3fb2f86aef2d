package dev.skillmoat.gate.guard;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.skill.Agent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The hook calls that the guard answers, and how each is told to refuse. */
enum Event {
  /** Claude Code's model calls a tool. */
  TOOL_CALL("PreToolUse"),
  /** Claude Code's user types a command. */
  TYPED_COMMAND("UserPromptExpansion"),
  /** Gemini CLI's model calls a tool. */
  GEMINI_TOOL_CALL("BeforeTool"),
  SESSION_START("SessionStart"),
  /** OpenClaw is about to install something. */
  INSTALL("installPolicy"),
  /** The input was not understood. */
  UNKNOWN("unknown");

  final String id;

  Event(String id) {
    this.id = id;
  }

  static Event of(Node input) {
    if (input.get("protocolVersion").isPresent()) {
      return INSTALL;
    }
    Node name = input.get("hook_event_name");
    for (Event event : List.of(TOOL_CALL, TYPED_COMMAND, GEMINI_TOOL_CALL, SESSION_START)) {
      if (event.id.equals(name.asString())) {
        return event;
      }
    }
    throw name.mistake("the guard does not answer the event " + name.text());
  }

  /** The agent that makes this call; {@code named} where several do. */
  Agent agent(Agent named) {
    return switch (this) {
      case TOOL_CALL, TYPED_COMMAND -> Agent.CLAUDE_CODE;
      case GEMINI_TOOL_CALL -> Agent.GEMINI_CLI;
      case INSTALL -> Agent.OPENCLAW;
      case SESSION_START, UNKNOWN -> named;
    };
  }

  Answer refuse(String forModel, String forUser) {
    Map<String, @Nullable Object> json =
        switch (this) {
          // No model sees the reason for stopping a typed command.
          case TYPED_COMMAND -> Json.object("decision", "block", "reason", forUser);
          case GEMINI_TOOL_CALL ->
              Json.object("decision", "deny", "reason", forModel, "systemMessage", forUser);
          case INSTALL -> InstallPolicy.block(forModel);
          case TOOL_CALL, SESSION_START, UNKNOWN -> Json.object("systemMessage", forUser);
        };
    return new Answer(Answer.REFUSE, json, forModel);
  }
}
