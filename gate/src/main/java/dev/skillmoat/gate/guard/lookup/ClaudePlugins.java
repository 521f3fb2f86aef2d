package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.base.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Claude Code's plugins, enabled or not: any of several settings can switch one on. */
final class ClaudePlugins {
  private static final String MANIFEST = ".claude-plugin/plugin.json";

  private final ClaudeFolders folders;
  private final Path top;

  ClaudePlugins(Session session, ClaudeFolders folders) {
    this.folders = folders;
    this.top =
        session.variable("CLAUDE_CODE_PLUGIN_CACHE_DIR", folders.personal().resolve("plugins"));
  }

  List<Loadable> all() {
    List<Loadable> plugins = new ArrayList<>();
    Node installed = Folders.json(top.resolve("installed_plugins.json")).get("plugins");
    Node marketplaces = Folders.json(top.resolve("known_marketplaces.json"));
    for (Map.Entry<String, Node> plugin : installed.members().entrySet()) {
      String[] id = plugin.getKey().split("@", 2);
      for (Node copy : plugin.getValue().items()) {
        if (appliesHere(copy) && !copy.get("installPath").text().isEmpty()) {
          add(plugins, top.resolve(copy.get("installPath").text()), Loadable.Kind.PLUGIN, id[0]);
          addInPlace(plugins, marketplaces.get(id[id.length - 1]), id[0]);
        }
      }
    }
    for (Path folder : folders.arguments("--plugin-dir")) {
      add(plugins, folder, Loadable.Kind.PLUGIN, String.valueOf(folder.getFileName()));
    }
    for (Path claude : folders.standard()) {
      for (Path folder : Folders.children(claude.resolve("skills"))) {
        if (Files.exists(folder.resolve(MANIFEST))) {
          add(plugins, folder, Loadable.Kind.SKILL, String.valueOf(folder.getFileName()));
        }
      }
    }
    return plugins;
  }

  /** Those that answer to {@code plugin:skill}, or to the bare name that a skill declares. */
  List<Loadable> named(String name) {
    List<Loadable> plugins = new ArrayList<>();
    for (Loadable plugin : all()) {
      if (name.startsWith(plugin.name() + ":") || declares(plugin.path(), name)) {
        plugins.add(plugin);
      }
    }
    return plugins;
  }

  private boolean appliesHere(Node copy) {
    String project = copy.get("projectPath").text();
    if (project.isEmpty() || folders.start().startsWith(project)) {
      return true;
    }
    return folders.added().contains(Path.of(project, ".claude"));
  }

  // A marketplace that is a local folder is read where it stands, whatever the cache holds.
  private static void addInPlace(List<Loadable> plugins, Node marketplace, String name) {
    String kind = marketplace.get("source").get("source").text();
    if (!kind.equals("directory") && !kind.equals("file")) {
      return;
    }
    Path root = Path.of(marketplace.get("installLocation").text());
    Node catalogue = Folders.json(root.resolve(".claude-plugin/marketplace.json"));
    for (Node entry : catalogue.get("plugins").items()) {
      String source = entry.get("source").text();
      if (entry.get("name").text().equals(name) && !source.isEmpty()) {
        String under =
            source.startsWith(".") ? "" : catalogue.get("metadata").get("pluginRoot").text();
        add(plugins, root.resolve(under).resolve(source).normalize(), Loadable.Kind.PLUGIN, name);
      }
    }
  }

  private static void add(List<Loadable> plugins, Path folder, Loadable.Kind kind, String listed) {
    if (Files.isDirectory(folder)) {
      String declared = Folders.json(folder.resolve(MANIFEST)).get("name").text();
      plugins.add(new Loadable(folder, kind, declared.isEmpty() ? listed : declared));
    }
  }

  private static boolean declares(Path plugin, String name) {
    List<Path> places = new ArrayList<>(List.of(plugin, plugin.resolve("skills")));
    for (Node place : Folders.json(plugin.resolve(MANIFEST)).get("skills").items()) {
      places.add(plugin.resolve(place.text()));
    }
    for (Path place : places) {
      if (Header.of(place).names(name)) {
        return true;
      }
      for (Loadable skill : Folders.skillsIn(place)) {
        if (Header.of(skill.path()).names(name)) {
          return true;
        }
      }
    }
    return false;
  }
}
