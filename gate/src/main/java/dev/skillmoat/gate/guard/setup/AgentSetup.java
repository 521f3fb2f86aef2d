package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.gate.guard.lookup.Session;
import dev.skillmoat.skill.Agent;
import dev.skillmoat.trust.store.StoreFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guard's place in one agent's settings. */
public sealed interface AgentSetup permits HookSetup, OpenClawSetup {
  /** The agents that have a hook for the guard. */
  static List<Agent> guarded() {
    return List.of(Agent.CLAUDE_CODE, Agent.GEMINI_CLI, Agent.OPENCLAW);
  }

  static AgentSetup of(Agent agent, Session session, StoreFile store) {
    return switch (agent) {
      case CLAUDE_CODE -> new ClaudeSetup(session, store);
      case GEMINI_CLI -> new GeminiSetup(session, store);
      case OPENCLAW -> new OpenClawSetup(session);
      default ->
          throw new SkillmoatException(
              agent.id() + " has no hook that the guard can use",
              "check its skills with 'skillmoat install' and 'skillmoat scan'");
    };
  }

  /** Whether the agent has been used on this account. */
  static boolean isPresent(Agent agent, Session session) {
    return Files.isDirectory(session.settingsFolder(agent));
  }

  Agent agent();

  Path file();

  /** Tells whether anything had to change. */
  boolean install();

  /** Tells whether anything had to change. */
  boolean uninstall();

  /** What {@link #install} would have to add. */
  List<String> missing();

  /** A setting that keeps the agent from running the hooks here, and its file. */
  default Optional<String> switchedOff() {
    return Optional.empty();
  }

  /** How the agent starts the guard. */
  List<String> command();

  /** What the agent would send before it loads this skill of a project. */
  Map<String, @Nullable Object> callFor(Path project, Path skill);
}
