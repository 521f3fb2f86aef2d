package dev.skillmoat.scan.policy;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.format.Samples.finding;
import static dev.skillmoat.scan.format.Samples.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
  private static final Finding OLD = finding("r", HIGH, "a.sh", 3, "sudo make");

  @TempDir Path project;
  private Path file;

  @BeforeEach
  void recordOne() {
    file = project.resolve("baseline.json");
    Baseline.write(file, project, List.of(report("skills/a", OLD)));
  }

  @Test
  void holdsWhenALineMovesOrWeighsLess() {
    assertThat(judge("skills/a", finding("r", LOW, "a.sh", 90, "sudo make")).suppressed())
        .extracting(Report.Suppressed::reason)
        .containsExactly("in the baseline");
  }

  @Test
  void doesNotHoldForAnythingElse() {
    var step = new Finding.Step("a.sh", 1, 1, "reads", "cat ~/.ssh/id_rsa");
    List<Finding> others =
        List.of(
            finding("r", HIGH, "a.sh", 3, "sudo make install"),
            finding("r", HIGH, "b.sh", 3, "sudo make"),
            finding("q", HIGH, "a.sh", 3, "sudo make"),
            OLD.withSeverity(CRITICAL),
            changed(OLD.message(), List.of(), "a change past the cut"),
            changed("does it to another host", List.of(), OLD.fingerprint()),
            changed(OLD.message(), List.of(step), OLD.fingerprint()));
    for (Finding other : others) {
      assertThat(judge("skills/a", other).findings()).containsExactly(other);
    }
    assertThat(judge("skills/b", OLD).findings()).containsExactly(OLD);
  }

  @Test
  void aSecondCopyCounts() {
    Finding copy = finding("r", HIGH, "a.sh", 4, "sudo make");
    assertThat(judge("skills/a", OLD, copy).findings()).containsExactly(copy);
  }

  @Test
  void holdsFromAnotherWorkingFolder() {
    Policy policy = Policy.DEFAULT.with(Baseline.read(file, project.resolve("skills/a")));
    assertThat(policy.apply(report(".", OLD)).findings()).isEmpty();
  }

  @Test
  void writingItAgainKeepsWhatItHeld() throws IOException {
    String before = Files.readString(file);
    Baseline.write(file, project, List.of(judge("skills/a", OLD)));
    assertThat(file).hasContent(before);
  }

  @Test
  void theFirstVersionsSampleStillHolds() throws IOException {
    Path sample = Needs.checkout().resolve("scan/src/test/resources/baseline-1.json");
    Files.write(file, Files.readAllBytes(sample));
    assertThat(judge("skills/a", OLD).findings()).isEmpty();
  }

  @Test
  void aNewerVersionIsRefused() throws IOException {
    Files.writeString(file, "{\n\"version\": 2, \"more\": 1}");
    assertThatThrownBy(() -> Baseline.read(file, project))
        .hasMessage(file + ":2: this file has version 2, and the newest known is 1");
  }

  private static Finding changed(String message, List<Finding.Step> trace, String fingerprint) {
    return new Finding(OLD.rule(), HIGH, "a.sh", 3, 1, message, OLD.evidence(), trace, fingerprint);
  }

  private Report judge(String path, Finding... findings) {
    return Policy.DEFAULT.with(Baseline.read(file, project)).apply(report(path, findings));
  }
}
