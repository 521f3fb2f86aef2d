package dev.skillmoat.scan.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.Scanner;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Outcome;
import dev.skillmoat.scan.batch.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  private static final Run UPDATE =
      new Run(List.of(Outcome.of(Samples.update())), List.of(), 0, List.of(), List.of());

  @Test
  void aTree() throws IOException {
    check("tree.txt", Format.TEXT, Samples.tree(), View.PLAIN);
    check("tree.md", Format.MARKDOWN, Samples.tree(), View.PLAIN);
    check("tree.json", Format.JSON, Samples.tree(), new View(Severity.MEDIUM, false, false));
  }

  @Test
  void aTreeUnfolded() throws IOException {
    check("verbose.txt", Format.TEXT, Samples.tree(), new View(Severity.INFO, true, false));
  }

  @Test
  void aTreeFilteredAndInColour() throws IOException {
    check("colour.txt", Format.TEXT, Samples.tree(), new View(Severity.HIGH, false, true));
  }

  @Test
  void aSafeSkillAloneShowsWhatItCanReach() throws IOException {
    check("safe.txt", Format.TEXT, Run.of(Samples.tree().reports().subList(0, 1)), View.PLAIN);
  }

  @Test
  void anUpdate() throws IOException {
    check("update.txt", Format.TEXT, UPDATE, View.PLAIN);
    check("update.md", Format.MARKDOWN, UPDATE, View.PLAIN);
    check("update.json", Format.JSON, UPDATE, View.PLAIN);
  }

  @Test
  void theRuleReferenceIsCurrent() {
    assertThat(Needs.checkout().resolve("docs/rules.md"))
        .as("docs/rules.md; to renew it, run: ./skillmoat rules --markdown > docs/rules.md")
        .content(UTF_8)
        .isEqualTo(RuleReference.page(Scanner.rules()));
  }

  private static void check(String name, Format format, Run run, View view) throws IOException {
    String written =
        new String(format.write(run, view, Path.of("")), UTF_8)
            .replace("\"ruleset\": \"" + Scanner.ruleset(), "\"ruleset\": \"...")
            .replace('\033', '␛');
    Path snapshot = Needs.checkout().resolve("scan/src/test/resources/snapshots").resolve(name);
    if (System.getenv("UPDATE_SNAPSHOTS") != null) {
      AtomicFile.write(snapshot, written.getBytes(UTF_8));
    }
    assertThat(written)
        .as("%s; to accept a change, run the tests with UPDATE_SNAPSHOTS=1", name)
        .isEqualTo(Files.readString(snapshot));
  }
}
