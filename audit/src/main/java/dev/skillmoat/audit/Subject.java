package dev.skillmoat.audit;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Archive;
import dev.skillmoat.skill.Digest;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Discovery.Kind;
import dev.skillmoat.skill.Problem;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;
import java.util.Locale;

/**
 * What is audited.
 *
 * @param folder the name of the folder that it was read from, or empty
 */
public record Subject(Skill skill, Coverage coverage, String folder) {
  /** The most that an anonymous caller may send as a {@code SKILL.md}. */
  public static final int MAX_TEXT_BYTES = 200 << 10;

  /** The most that an anonymous caller's archive may be, packed or expanded. */
  public static final int MAX_ARCHIVE_BYTES = 10 << 20;

  /** How much of a skill an audit speaks for. */
  public enum Coverage {
    SKILL_MD,
    WHOLE_SKILL,
    /** Some of it could not be read, or leads outside it, so no digest stands for it. */
    PART_OF_SKILL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A {@code SKILL.md} alone. */
  public static Subject text(byte[] bytes) {
    Skill skill = Skill.of("SKILL.md", List.of(SkillFile.of("SKILL.md", bytes)));
    return new Subject(skill, Coverage.SKILL_MD, "");
  }

  /** A skill with all its files. */
  public static Subject whole(Skill skill) {
    boolean sound = skill.problems().isEmpty();
    return new Subject(skill, sound ? Coverage.WHOLE_SKILL : Coverage.PART_OF_SKILL, "");
  }

  /** An archive of one skill, or else a {@code SKILL.md}. */
  public static Subject ofBytes(String location, byte[] bytes, long maxExpandedBytes) {
    return Archive.Format.of(bytes).isPresent()
        ? whole(
            only(Discovery.ofBytes(location, bytes, maxExpandedBytes, List.of()), location).load())
        : text(bytes);
  }

  /** The one skill of a target. A plugin around it is refused: its hooks would pass unexamined. */
  public static Discovery.Entry only(Discovery found, String location) {
    Discovery.Entry top =
        found.entries().stream()
            .filter(entry -> entry.kind() == Kind.SKILL || entry.kind() == Kind.FILE)
            .findFirst()
            .orElseThrow(() ->
                new SkillmoatException("no skill found in " + location + ": it has no SKILL.md"));
    String inside = top.relativePath().isEmpty() ? "" : top.relativePath() + "/";
    if (!found.entries().stream()
        .allMatch(entry -> (entry.relativePath() + "/").startsWith(inside))) {
      throw new SkillmoatException(
          location + " holds more than one skill, or a plugin around it",
          "audit one skill at a time, such as " + top.path());
    }
    return top;
  }

  public Subject inFolder(String name) {
    return new Subject(skill, coverage, name);
  }

  /** {@code sha256:} of the {@code SKILL.md}. */
  public String skillHash() {
    return "sha256:" + skill.entry().map(SkillFile::sha256).orElseGet(() -> Sha256.hex(""));
  }

  /** Equal for two subjects only if their audits are: it takes in what the digest leaves out. */
  public String fingerprint() {
    var all = new StringBuilder();
    for (SkillFile file : skill.uncovered()) {
      all.append(Digest.listedHash(file)).append(file.path()).append('\0');
    }
    for (Problem problem : skill.problems()) {
      all.append(problem.message()).append('\0');
    }
    all.append(folder);
    return coverage + skill.digest() + (all.isEmpty() ? "" : Sha256.hex(all.toString()));
  }
}
