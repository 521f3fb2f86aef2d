package dev.skillmoat.scan.format;

import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.format.Samples.finding;
import static dev.skillmoat.scan.format.Samples.report;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Node;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.batch.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SarifFormatTest {
  @TempDir Path project;
  private View view = new View(Severity.INFO, true, false);

  @Test
  void validatesAgainstTheSchema() throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Files.readString(Needs.vectors("sarif/sarif-schema-2.1.0.json")));
    Run elsewhere = Run.of(List.of(report("/else where/a", finding("r", LOW, "a.sh", 0, "x"))));
    for (Run run :
        List.of(Samples.tree(), Run.of(List.of()), elsewhere, Samples.everywhere("<[é]> {0}%\0"))) {
      assertThat(schema.validate(write(run), InputFormat.JSON)).isEmpty();
    }
    String broken = write(Samples.tree()).replace("\"error\"", "\"fatal\"");
    assertThat(schema.validate(broken, InputFormat.JSON)).isNotEmpty();
  }

  @Test
  void carriesHelpSeverityFlowsSuppressionsAndGaps() {
    Node run = log(Samples.tree());
    List<Node> results = run.get("results").items();
    assertThat(results.getFirst().get("ruleId").text()).isEqualTo("unanalysed");
    Node leak = results.get(1);
    Node rule =
        run.get("tool")
            .get("driver")
            .get("rules")
            .items()
            .get((int) leak.get("ruleIndex").asLong());
    assertThat(rule.get("id").text()).isEqualTo("leak");
    assertThat(rule.get("help").get("markdown").text()).contains("It matters.", "replace the key");
    assertThat(rule.get("properties").get("security-severity").asString()).isEqualTo("9.5");
    assertThat(first(first(leak, "codeFlows"), "threadFlows").get("locations").items())
        .extracting(step -> place(step.get("location")))
        .containsExactly(
            "skills/notes/scripts/keys.py:4",
            "skills/notes/scripts/sync.py:9",
            "skills/notes/scripts/sync.py:112");
    assertThat(first(results.getLast(), "suppressions").get("justification").text())
        .isEqualTo("agreed");
  }

  @Test
  void suppressedFindingsAreLeftOutUnlessAskedFor() {
    view = View.PLAIN;
    assertThat(write(Samples.tree()))
        .doesNotContain("suppressions")
        .contains("1 finding suppressed");
  }

  @Test
  void urisAreRelativeEncodedAndNameFilesThatExist() throws IOException {
    Files.writeString(project.resolve("b.zip"), "");
    assertThat(
            results(
                report(project + "/my café", finding("r", LOW, "a#1:?.sh", 4, "x")),
                report("./a", finding("r", LOW, "in.zip!/run.sh", 5, "x")),
                report("b.zip", finding("r", LOW, "SKILL.md", 6, "x")),
                report(".", finding("r", LOW, "SKILL.md", 7, "x"))))
        .extracting(result -> place(first(result, "locations")))
        .containsExactly("my%20caf%C3%A9/a%231%3A%3F.sh:4", "a/in.zip:1", "b.zip:1", "SKILL.md:7");
  }

  @Test
  void fingerprintsSurviveMovedLinesAndTellCopiesApart() {
    List<String> before = fingerprints(report("a", finding("r", HIGH, "f", 1, "x")));
    List<String> after =
        fingerprints(
            report("./a", finding("r", HIGH, "f", 8, "x"), finding("r", HIGH, "f", 9, "x")),
            report("b", finding("r", HIGH, "f", 1, "x")));
    assertThat(after).hasSize(3).doesNotHaveDuplicates().startsWith(before.getFirst());
  }

  @Test
  void aNestedSkillsFindingIsOneResult() {
    assertThat(
            results(
                report("a", finding("r", HIGH, "b/run.sh", 1, "x")),
                report("a/b", finding("r", HIGH, "run.sh", 1, "x"))))
        .hasSize(1);
  }

  @Test
  void aMessageHoldsNoLinkOrPlaceholder() {
    Node run = log(Samples.everywhere("[a](b) {0}"));
    assertThat(first(run, "results").get("message").get("text").text())
        .isEqualTo("\\[a\\](b) {{0}}");
    assertThat(first(run, "invocations").get("executionSuccessful").asBoolean()).isFalse();
  }

  private List<String> fingerprints(Report... reports) {
    return results(reports).stream()
        .map(result -> result.get("partialFingerprints").get("primaryLocationLineHash").asString())
        .toList();
  }

  private static String place(Node location) {
    Node physical = location.get("physicalLocation");
    return physical.get("artifactLocation").get("uri").text()
        + ":"
        + physical.get("region").get("startLine").text();
  }

  private List<Node> results(Report... reports) {
    return log(Run.of(List.of(reports))).get("results").items();
  }

  private Node log(Run run) {
    return first(Json.parse(write(run), "log"), "runs");
  }

  private static Node first(Node node, String list) {
    return node.get(list).items().getFirst();
  }

  private String write(Run run) {
    return new String(Format.SARIF.write(run, view, project), UTF_8);
  }
}
