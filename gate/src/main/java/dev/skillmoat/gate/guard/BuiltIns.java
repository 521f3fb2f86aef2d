package dev.skillmoat.gate.guard;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.base.Yaml;
import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The skills that are part of an agent, and so have no files to check. */
public final class BuiltIns {
  private static final int VERSION = 1;

  private static final String CLAUDE_CODE =
      """
      batch checkup claude-api claude-in-chrome code-review dataviz debug deep-research design-sync
      doctor fewer-permission-prompts init insights keybindings-help loop plugin-authoring proactive
      review run run-skill-generator schedule security-review simplify statusline team-onboarding
      update-config verify workflow-authoring
      """;
  private static final String GEMINI_CLI = "antigravity-support skill-creator";

  private final Path file;

  public BuiltIns(UserDirs dirs) {
    file = dirs.config().resolve("guard.yaml");
  }

  /** Where the user lists those that an agent has gained since this release. */
  Path file() {
    return file;
  }

  boolean include(Agent agent, String name) {
    String known = agent == Agent.GEMINI_CLI ? GEMINI_CLI : CLAUDE_CODE;
    return List.of(known.replace('\n', ' ').split(" ")).contains(name) || listed().contains(name);
  }

  /** Those that the user has listed. */
  public List<String> listed() {
    if (Files.notExists(file)) {
      return List.of();
    }
    try {
      Node settings = Yaml.parse(Text.decode(Files.readAllBytes(file)), file.toString());
      Node version = settings.get("version");
      if (version.isPresent() && version.asLong() > VERSION) {
        throw version.mistake("version " + version.text() + " needs a newer skillmoat");
      }
      return settings.allowing("version", "built_ins").get("built_ins").items().stream()
          .map(Node::asString)
          .toList();
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
  }
}
