package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One skill of a source. It is read on first need, and once. */
public final class Offer {
  private static final String ENTRY = "SKILL.md";

  private final Source source;
  private final String revision;
  private final Discovery.Entry entry;
  private @Nullable Skill skill;

  Offer(Source source, String revision, Discovery.Entry entry) {
    this.source = source;
    this.revision = revision;
    this.entry = entry;
  }

  /** What leads to this skill alone. */
  public Source source() {
    return source;
  }

  /** The commit or version, or the empty string. */
  public String revision() {
    return revision;
  }

  /** Where it is in what was fetched. */
  public String path() {
    return entry.relativePath();
  }

  /** The name that it is installed under. An index is not asked for the skill to tell it. */
  public String name() {
    return source.kind() == Source.Kind.INDEX
        ? source.lastName()
        : FolderNames.of(skill(), source.lastName());
  }

  /** What a user is offered, and can name it by. Nothing is read for it. */
  public String label() {
    return path().isEmpty() ? source.lastName() : path();
  }

  public Skill skill() {
    if (skill == null) {
      Skill read = entry.load();
      skill = entry.kind() == Discovery.Kind.FILE ? asEntryFile(read) : read;
    }
    return skill;
  }

  /** The same skill, with a source that follows this ref from now on. */
  public Offer following(String ref) {
    var other = new Offer(source.withRef(ref), revision, entry);
    other.skill = skill;
    return other;
  }

  // A browser saves a second download as "SKILL (1).md", which no agent would look at.
  private static Skill asEntryFile(Skill single) {
    for (SkillFile file : single.files()) {
      if (file.path().equalsIgnoreCase(ENTRY)) {
        return single;
      }
      if (file.path().toLowerCase(Locale.ROOT).endsWith(".md")) {
        return Skill.of(single.location(), List.of(SkillFile.of(ENTRY, file.bytes())));
      }
    }
    throw new SkillmoatException(
        single.location() + " is not a skill", "give a folder, an archive or a " + ENTRY);
  }
}
