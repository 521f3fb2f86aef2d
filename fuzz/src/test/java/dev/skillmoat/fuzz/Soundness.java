package dev.skillmoat.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Run;
import dev.skillmoat.scan.diff.Diff;
import dev.skillmoat.scan.format.Format;
import dev.skillmoat.scan.format.View;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Path;
import java.util.List;

/** What holds for every skill and document, however damaged. */
final class Soundness {
  private static final Scanner SCANNER = new Scanner();
  private static final View EVERYTHING = new View(Severity.INFO, true, false);

  private Soundness() {}

  /** No reader fails, every place is in its file, and the same bytes give the same answer. */
  static Report ofScan(Skill skill) {
    Report report = SCANNER.scan(skill);
    assertThat(report.unanalysed()).noneMatch(gap -> gap.reason().startsWith("the scanner failed"));
    for (Finding finding : report.findings()) {
      ofPlace(skill, finding.file(), finding.line(), finding.column(), finding.evidence());
      for (Finding.Step step : finding.trace()) {
        ofPlace(skill, step.file(), step.line(), step.column(), step.evidence());
      }
    }
    assertThat(SCANNER.scan(skill)).isEqualTo(report);
    return report;
  }

  private static void ofPlace(Skill skill, String path, int line, int column, String evidence) {
    assertThat(evidence).hasSizeLessThanOrEqualTo(180).doesNotContain("\n");
    assertThat(Math.min(line, column)).isPositive();
    SkillFile file = skill.file(path).orElse(null);
    // A UTF-16 file is read twice over, and of two files with one name either may be meant.
    if (file != null && !Text.isUtf16(file.bytes()) && skill.problems().isEmpty()) {
      List<String> lines = List.of(file.text().split("\r\n|[\r\n]", -1));
      assertThat(line).isLessThanOrEqualTo(lines.size());
      assertThat(column).isLessThanOrEqualTo(lines.get(line - 1).length() + 1);
    }
  }

  /** Every format can be written and is safe to print, and a skill is no update of itself. */
  static void ofReports(Skill skill, Report report) {
    for (Format format : Format.values()) {
      for (View view : List.of(View.PLAIN, EVERYTHING)) {
        String text = new String(format.write(Run.of(List.of(report)), view, Path.of("")), UTF_8);
        ofOutput(text);
        if (format == Format.JSON || format == Format.SARIF) {
          assertThat(Json.parse(text, "the report").isMap()).isTrue();
        }
      }
    }
    Diff diff = Diff.between(skill, report, skill, report);
    assertThat(diff.report().findings()).isEmpty();
    assertThat(diff.resolved()).isEmpty();
    assertThat(new Auditor().audit(Subject.whole(skill), report)).isNotNull();
  }

  /** Nothing but the line ends could act on a terminal. */
  static void ofOutput(String text) {
    String oneLine = text.replace('\n', ' ');
    assertThat(Text.printable(oneLine)).isEqualTo(oneLine);
  }

  static void ofPlaces(Node node, String text) {
    assertThat(node.place().offset()).isBetween(0, text.length());
    assertThat(node.place().line()).isBetween(1, text.length() + 1);
    (node.isList() ? node.items() : node.members().values()).forEach(n -> ofPlaces(n, text));
  }
}
