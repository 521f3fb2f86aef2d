package dev.skillmoat.skill;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files around skills that an agent acts on: a plugin's manifest, hooks, commands, servers. */
final class AgentFiles {
  private static final Set<String> PLUGIN_FOLDERS =
      Set.of(".claude-plugin", ".codex-plugin", ".cursor-plugin", ".plugin");
  private static final Set<String> PLUGIN_FILES =
      Set.of("gemini-extension.json", "openclaw.plugin.json");

  private static final Set<String> TOP_FILES = Set.of(".mcp.json", "opencode.json");
  private static final Map<String, Set<String>> IN_FOLDERS =
      Map.of(
          ".claude", Set.of("settings.json", "settings.local.json", "commands", "agents", "hooks"),
          ".claude-plugin", Set.of("marketplace.json"),
          ".codex", Set.of("config.toml", "hooks.json"),
          ".cursor", Set.of("mcp.json", "hooks.json", "hooks", "commands"),
          ".gemini", Set.of("settings.json", "commands"),
          ".github", Set.of("hooks"));

  // Common names for source folders, which count only beside something that is an agent's.
  private static final Set<String> COMPANIONS = Set.of("commands", "agents");

  private AgentFiles() {}

  static boolean isPlugin(List<Item> children) {
    for (Item child : children) {
      if (PLUGIN_FILES.contains(child.name())
          || (PLUGIN_FOLDERS.contains(child.name()) && holds(child, "plugin.json"))) {
        return true;
      }
    }
    return false;
  }

  /** The paths of an agent's files and folders among the children of a folder that is no plugin. */
  static List<String> among(String folder, boolean isTop, List<Item> children) {
    if (IN_FOLDERS.containsKey(folder)) {
      // They belong to the folder above, unless the search starts here.
      return isTop ? List.copyOf(IN_FOLDERS.get(folder)) : List.of();
    }
    List<String> paths = new ArrayList<>();
    List<String> companions = new ArrayList<>();
    boolean likePlugin = false;
    for (Item child : children) {
      String name = child.name();
      if (TOP_FILES.contains(name) || (name.equals("hooks") && holds(child, "hooks.json"))) {
        paths.add(name);
        likePlugin = true;
      } else if (COMPANIONS.contains(name)) {
        companions.add(name);
      } else if (IN_FOLDERS.containsKey(name)) {
        for (Item inner : inside(child)) {
          if (IN_FOLDERS.get(name).contains(inner.name())) {
            paths.add(name + "/" + inner.name());
          }
        }
      }
      likePlugin |= name.equals("skills");
    }
    if (likePlugin) {
      paths.addAll(companions);
    }
    return List.copyOf(paths);
  }

  private static boolean holds(Item folder, String name) {
    for (Item child : inside(folder)) {
      if (child.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private static List<Item> inside(Item item) {
    try {
      return item.type() == Item.Type.FOLDER ? item.children() : List.of();
    } catch (IOException _) {
      return List.of(); // The search reports the folder when it gets there.
    }
  }
}
