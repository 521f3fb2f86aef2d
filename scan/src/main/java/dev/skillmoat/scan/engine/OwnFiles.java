package dev.skillmoat.scan.engine;

import dev.skillmoat.scan.flow.Value;
import dev.skillmoat.scan.text.Document;
import dev.skillmoat.scan.text.Names;
import dev.skillmoat.skill.Frontmatter;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the skill's own file that a path in its text or code stands for. */
final class OwnFiles {
  private static final int LONGEST_PATH = 300;

  private final Skill skill;
  private final Map<String, Document> opened = new HashMap<>();
  private final Map<String, SkillFile> byName = new HashMap<>();

  OwnFiles(Skill skill) {
    this.skill = skill;
    for (SkillFile file : skill.files()) {
      byName.putIfAbsent(file.name(), file);
    }
  }

  @Nullable Document find(String path, Document from) {
    SkillFile byLastName =
        path.length() > LONGEST_PATH ? null : byName.get(path.substring(path.lastIndexOf('/') + 1));
    if (byLastName == null) {
      return null;
    }
    String folder = from.file().substring(0, from.file().lastIndexOf('/') + 1);
    SkillFile file =
        skill.file(resolve(folder + path)).or(() -> skill.file(resolve(path))).orElse(byLastName);
    // A bare name may be meant from any folder; a path must agree with where the file is.
    boolean agrees =
        !path.contains("/")
            || path.endsWith("/" + file.path())
            || file.path().endsWith(resolve(path))
            || path.startsWith(Value.HOLE);
    if (!agrees || file.isLink() || file.bytes().length > Limits.ANALYSED_BYTES) {
      return null;
    }
    return opened.computeIfAbsent(file.path(), name -> Document.of(name, file.text()));
  }

  /** A Markdown file's frontmatter. The skill has already parsed its entry's. */
  Frontmatter frontmatterOf(Document file) {
    boolean isEntry = skill.entry().filter(entry -> entry.path().equals(file.file())).isPresent();
    return isEntry ? skill.frontmatter() : Frontmatter.parse(file.text());
  }

  private static String resolve(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : Names.runs(path, c -> c != '/')) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }
}
