package dev.skillmoat.skill;

import dev.skillmoat.base.SkillmoatException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The coding agents, and where each keeps skills. The first folder is the one to install into. */
public enum Agent {
  CLAUDE_CODE("claude-code", ".claude/skills", ".claude/skills"),
  CODEX("codex", ".agents/skills", ".agents/skills .codex/skills"),
  GEMINI_CLI("gemini-cli", ".gemini/skills .agents/skills", ".gemini/skills .agents/skills"),
  COPILOT(
      "github-copilot",
      ".github/skills .claude/skills .agents/skills",
      ".copilot/skills .agents/skills"),
  CURSOR("cursor", ".cursor/skills .agents/skills", ".cursor/skills"),
  OPENCODE("opencode", ".agents/skills .claude/skills", ".config/opencode/skills"),
  OPENCLAW("openclaw", "skills .agents/skills", ".openclaw/skills .agents/skills");

  private final String id;
  private final String inProject;
  private final String inHome;

  Agent(String id, String inProject, String inHome) {
    this.id = id;
    this.inProject = inProject;
    this.inHome = inHome;
  }

  /** The agent with this id, or with one word of it, such as {@code claude} or {@code copilot}. */
  public static Agent named(String name) {
    for (Agent agent : values()) {
      if (agent.id.equalsIgnoreCase(name) || agent.shortName().equalsIgnoreCase(name)) {
        return agent;
      }
    }
    throw new SkillmoatException(
        "unknown agent: " + name,
        "the agents are " + String.join(", ", Arrays.stream(values()).map(Agent::id).toList()));
  }

  public String id() {
    return id;
  }

  public List<Path> projectFolders(Path project) {
    return under(project, inProject);
  }

  public List<Path> userFolders(Path home) {
    return under(home, inHome);
  }

  /** Where the agent keeps plugins, which bring skills of their own. */
  public List<Path> pluginFolders(Path home) {
    return this == CLAUDE_CODE ? under(home, ".claude/plugins") : List.of();
  }

  private String shortName() {
    return Names.split(name().replace('_', '/')).getFirst();
  }

  private static List<Path> under(Path top, String folders) {
    List<Path> paths = new ArrayList<>();
    for (String folder : folders.split(" ", -1)) {
      paths.add(top.resolve(folder));
    }
    return paths;
  }
}
