package dev.skillmoat.scan.diff;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import java.util.List;
import java.util.Locale;

/**
 * What changed between two versions of a skill.
 *
 * @param oldDigest empty for a skill that was added
 * @param report the new version's, in which only new findings count
 * @param resolved the old version's findings that are gone
 * @param concerns why the verdict is worse than the new findings alone would make it
 * @param verdict for what is new
 */
public record Diff(
    Status status,
    String oldDigest,
    Report report,
    FileChanges files,
    Capabilities gained,
    Capabilities lost,
    List<Finding> resolved,
    List<String> concerns,
    Verdict verdict) {

  /** The reason given for a finding that does not count since the old version had it too. */
  public static final String NOT_NEW = "not new";

  /** What became of the skill. */
  public enum Status {
    ADDED,
    CHANGED,
    UNCHANGED,
    REMOVED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Scans both versions and compares them. */
  public static Diff between(Skill before, Skill after, Scanner scanner) {
    Report now = scanner.scan(after);
    boolean same =
        before.digest().equals(after.digest())
            && before.problems().isEmpty()
            && after.problems().isEmpty()
            && FileChanges.between(before.uncovered(), after.uncovered()).isEmpty();
    return between(before, same ? now : scanner.scan(before), after, now);
  }

  /** Compares two versions that have been scanned. */
  public static Diff between(Skill before, Report was, Skill after, Report now) {
    return new Comparison(before, was, after, now).diff();
  }

  /** A skill with no old version, which is judged as any scan would judge it. */
  public static Diff added(Skill skill, Report report) {
    return new Diff(
        Status.ADDED,
        "",
        report,
        FileChanges.between(List.of(), skill.files()),
        report.capabilities(),
        Capabilities.NONE,
        List.of(),
        List.of(),
        report.verdict());
  }

  /** A skill with no new version. */
  public static Diff removed(Skill skill, Report was) {
    return new Diff(
        Status.REMOVED,
        was.digest(),
        new Report(
            was.name(), was.path(), "", 0, List.of(), List.of(), Capabilities.NONE, List.of()),
        FileChanges.between(skill.files(), List.of()),
        Capabilities.NONE,
        was.capabilities(),
        was.findings(),
        List.of(),
        Verdict.SAFE);
  }
}
