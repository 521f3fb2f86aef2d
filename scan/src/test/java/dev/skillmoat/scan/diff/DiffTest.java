package dev.skillmoat.scan.diff;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.MEDIUM;
import static dev.skillmoat.scan.format.Samples.finding;
import static dev.skillmoat.scan.format.Samples.reaching;
import static dev.skillmoat.scan.format.Samples.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.policy.Sifting;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static final Skill OLD =
      Skill.of("a", List.of(file("SKILL.md", "1"), file("same.zip", "1"), file("gone", "1")));
  private static final Skill NEW =
      Skill.of("a", List.of(file("SKILL.md", "2"), file("same.zip", "1"), file("new", "1")));
  private static final Finding GRAVE = finding("r", CRITICAL, "SKILL.md", 1, "x");

  @Test
  void listsFiles() {
    assertThat(diff(report("a"), report("a")).files())
        .isEqualTo(new FileChanges(List.of("new"), List.of("SKILL.md"), List.of("gone")));
    assertThat(Diff.between(OLD, report("a"), OLD, report("a")).status())
        .isEqualTo(Diff.Status.UNCHANGED);
  }

  @Test
  void aFindingThatOnlyMovedIsNotNew() {
    Diff diff = diff(report("a", GRAVE), report("a", finding("r", CRITICAL, "SKILL.md", 9, "x")));
    assertThat(diff.verdict()).isEqualTo(Verdict.SAFE);
    assertThat(diff.resolved()).isEmpty();
    assertThat(diff.report().suppressed()).hasSize(1);
  }

  @Test
  void changedEvidenceIsOneFindingGainedAndOneLost() {
    Finding other = finding("r", CRITICAL, "SKILL.md", 1, "y");
    Diff diff = diff(report("a", GRAVE), report("a", other));
    assertThat(diff.verdict()).isEqualTo(Verdict.BLOCKED);
    assertThat(diff.report().findings()).containsExactly(other);
    assertThat(diff.resolved()).containsExactly(GRAVE);
  }

  @Test
  void aCopyOfABaselinedFindingIsNew() {
    Finding copy = finding("r", CRITICAL, "SKILL.md", 2, "x");
    Report now = Sifting.setAside(report("a", GRAVE, copy), f -> f.line() == 1 ? "known" : null);
    assertThat(diff(report("a", GRAVE), now).report().findings()).containsExactly(copy);
  }

  @Test
  void aNewHostOrHookNeedsReviewAndANewCommandDoesNot() {
    List<String> none = List.of();
    List<String> one = List.of("x");
    assertThat(gaining(reaching(one, none, none)).concerns())
        .containsExactly("reaches a new host: x");
    assertThat(gaining(reaching(one, none, none)).verdict()).isEqualTo(Verdict.REVIEW);
    assertThat(gaining(reaching(none, none, one)).verdict()).isEqualTo(Verdict.REVIEW);
    Diff command = gaining(reaching(List.of("old"), one, none));
    assertThat(command.verdict()).isEqualTo(Verdict.SAFE);
    assertThat(command.gained()).isEqualTo(reaching(none, one, none));
    assertThat(gaining(Capabilities.NONE).lost().hosts()).containsExactly("old");
  }

  @Test
  void aSmallAdditionThatCrossesAThresholdCounts() {
    Finding first = finding("p", MEDIUM, "SKILL.md", 1, "x");
    Diff diff = diff(report("a", first), report("a", first, finding("q", MEDIUM, "new", 1, "x")));
    assertThat(diff.verdict()).isEqualTo(Verdict.REVIEW);
    assertThat(diff.concerns()).containsExactly("as a whole it goes from safe to review");
  }

  @Test
  void whatIsUnanalysedNeedsReviewUnlessItsBytesAreTheSame() {
    assertThat(withGap("same.zip!/inner")).isEqualTo(Verdict.SAFE);
    assertThat(withGap("SKILL.md")).isEqualTo(Verdict.REVIEW);
    assertThat(withGap(".")).isEqualTo(Verdict.REVIEW);
  }

  @Test
  void anAddedSkillIsJudgedWholeAndARemovedOneNotAtAll() {
    Report report = report("a", finding("r", HIGH, "SKILL.md", 1, "x"));
    assertThat(Diff.added(NEW, report).verdict()).isEqualTo(Verdict.REVIEW);
    assertThat(Diff.removed(OLD, report).verdict()).isEqualTo(Verdict.SAFE);
    assertThat(Diff.removed(OLD, report).resolved()).hasSize(1);
  }

  private static Verdict withGap(String file) {
    Report report = report("a", Capabilities.NONE, List.of(new Unanalysed(file, "opaque", true)));
    return diff(report, report).verdict();
  }

  private static Diff gaining(Capabilities now) {
    Capabilities was = reaching(List.of("old"), List.of(), List.of());
    return diff(report("a", was, List.of()), report("a", now, List.of()));
  }

  private static Diff diff(Report was, Report now) {
    return Diff.between(OLD, was, NEW, now);
  }

  private static SkillFile file(String path, String text) {
    return SkillFile.of(path, text);
  }
}
