package dev.skillmoat.gate.guard.lookup;

import dev.skillmoat.base.Node;
import dev.skillmoat.skill.Agent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gemini CLI's skills and extensions. It knows a skill by its frontmatter's name alone. */
public final class GeminiSkills {
  private final Session session;
  private final Path home;

  public GeminiSkills(Session session) {
    this.session = session;
    this.home = session.settingsFolder(Agent.GEMINI_CLI).resolveSibling("");
  }

  /**
   * All that a name may mean. The project's wins only in a trusted folder, which no hook is told.
   */
  public List<Loadable> named(String name) {
    List<Loadable> found = new ArrayList<>();
    for (Loadable loadable : all()) {
      List<Loadable> skills =
          loadable.kind() == Loadable.Kind.PLUGIN
              ? skillsIn(loadable.path().resolve("skills"))
              : List.of(loadable);
      for (Loadable skill : skills) {
        if (Header.of(skill.path()).names(name)) {
          found.add(loadable);
          break;
        }
      }
    }
    return found;
  }

  List<Loadable> all() {
    Set<Path> folders = new LinkedHashSet<>(Agent.GEMINI_CLI.projectFolders(session.folder()));
    folders.addAll(Agent.GEMINI_CLI.userFolders(home));
    List<Loadable> all = new ArrayList<>();
    for (Path folder : folders) {
      all.addAll(skillsIn(folder));
    }
    for (Path extension : Folders.children(home.resolve(".gemini/extensions"))) {
      Node origin = Folders.json(extension.resolve(".gemini-extension-install.json"));
      boolean linked = origin.get("type").text().equals("link");
      Path folder = linked ? extension.resolve(origin.get("source").text()) : extension;
      if (Files.isDirectory(folder)) {
        all.add(
            new Loadable(folder, Loadable.Kind.PLUGIN, String.valueOf(extension.getFileName())));
      }
    }
    return all;
  }

  // A SKILL.md that lies loose among the skills makes that folder a skill too.
  private static List<Loadable> skillsIn(Path folder) {
    List<Loadable> skills = Folders.skillsIn(folder);
    if (Folders.isSkill(folder)) {
      skills.add(Loadable.at(folder));
    }
    return skills;
  }
}
