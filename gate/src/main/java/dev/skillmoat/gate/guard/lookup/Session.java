package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Agent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Where an agent runs: its user's folders, its environment and its working folder. */
public record Session(UserDirs dirs, Map<String, String> environment, Path folder) {

  public Session {
    folder = folder.toAbsolutePath().normalize();
  }

  /** The folder of an agent's own settings, which each lets a variable move. */
  public Path settingsFolder(Agent agent) {
    Path home = dirs.home();
    return switch (agent) {
      case CLAUDE_CODE -> variable("CLAUDE_CONFIG_DIR", home.resolve(".claude"));
      case GEMINI_CLI -> variable("GEMINI_CLI_HOME", home).resolve(".gemini");
      case OPENCLAW -> variable("OPENCLAW_STATE_DIR", home.resolve(".openclaw"));
      case CODEX -> variable("CODEX_HOME", home.resolve(".codex"));
      default -> agent.userFolders(home).getFirst().resolveSibling("");
    };
  }

  /** The path that a variable names, if it is set. */
  public Path variable(String name, Path otherwise) {
    String value = environment.getOrDefault(name, "");
    return value.isEmpty() ? otherwise : folder.resolve(value).normalize();
  }

  /** What this agent loads as it starts here. */
  public List<Loadable> inventory(Agent agent) {
    return switch (agent) {
      case CLAUDE_CODE -> new ClaudeSkills(this).all();
      case GEMINI_CLI -> new GeminiSkills(this).all();
      default -> List.of();
    };
  }
}
