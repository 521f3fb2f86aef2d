package dev.skillmoat.audit;

import static dev.skillmoat.audit.AuditVerdict.FAILS_BASIC_AUDIT;
import static dev.skillmoat.audit.AuditVerdict.PASS_BASIC_AUDIT;
import static dev.skillmoat.audit.AuditVerdict.PASS_WITH_WARNINGS;
import static dev.skillmoat.audit.AuditVerdict.REQUIRES_HUMAN_REVIEW;
import static dev.skillmoat.audit.Samples.NOTES;
import static dev.skillmoat.audit.Samples.WEATHER;
import static dev.skillmoat.audit.Samples.audit;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.RuleInfo;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Unanalysed;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditorTest {
  @Test
  void aCompleteSkillLosesNothing() {
    assertThat(audit(WEATHER).issues()).noneMatch(issue -> !issue.module().equals("security"));
    assertThat(audit(WEATHER).score()).isEqualTo(100);
  }

  @Test
  void anOrdinarySkillIsNotMarkedDownForHavingNoApi() {
    Audit audit = audit(NOTES);
    assertThat(audit.scores().values())
        .extracting(Score::value)
        .containsExactly(100, 100, null, 0, 100);
    assertThat(audit.score()).isEqualTo(87); // (30 + 30 + 0 + 5) / 0.75
    assertThat(audit.verdict()).isEqualTo(PASS_BASIC_AUDIT);
  }

  @Test
  void norIsOneThatOnlyShowsRequests() {
    String requests = "\nName routes so: GET /users, POST /users, GET /users/{id}.\n";
    String guide = NOTES.replace("name: notes", "name: api-design").replace("notes.", "API notes.");
    assertThat(audit(NOTES + requests).scores().get(Aspect.STRUCTURE).value()).isEqualTo(100);
    assertThat(audit(guide + requests).scores().get(Aspect.STRUCTURE).value()).isEqualTo(100);
  }

  @Test
  void plainMarkdownIsAccepted() {
    Audit audit = audit("# Notes\n\nKeeps meeting notes.\n\n## Steps\n\nAdd a line.\n");
    assertThat(audit.name()).isEqualTo("Notes");
    assertThat(audit.verdict().passes()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n",
        "hello",
        "# Title only",
        "# Holiday\n\nIt rained.",
        "{\"name\": \"notes\"}",
        "<html><h1>Notes</h1><ul><li>One</li></ul></html>",
        "---\ntitle: A post\n---\nWords.",
        "# Copyright\nimport os\n\n# Helpers\ndef f():\n    pass\n",
        "---\nname: notes\n---\n"
      })
  void whatIsNoSkillFails(String text) {
    assertThat(audit(text).verdict()).isEqualTo(FAILS_BASIC_AUDIT);
  }

  static Stream<Arguments> flawed() {
    String description = "Keeps meeting notes. Use it when asked to record a decision.";
    String endpoints =
        IntStream.range(0, 31).mapToObj(i -> "- GET /e" + i + "\n").collect(Collectors.joining());
    return Stream.of(
        arguments(Flaw.NO_FRONTMATTER, "# Notes\n\nKeeps notes.\n\n- Add a line.\n"),
        arguments(Flaw.LOOSE_YAML, NOTES.replace("notes. Use", "notes: use")),
        arguments(Flaw.NO_NAME, NOTES.replace("name: notes\n", "")),
        arguments(Flaw.BAD_NAME, NOTES.replace("name: notes", "name: my--notes")),
        arguments(Flaw.NO_DESCRIPTION, NOTES.replace("description", "summary")),
        arguments(Flaw.THIN_DESCRIPTION, NOTES.replace(description, "Notes.")),
        arguments(Flaw.LONG_DESCRIPTION, NOTES.replace(description, "Notes. ".repeat(147))),
        arguments(Flaw.LONG_COMPATIBILITY, withKey("compatibility: " + "any ".repeat(126))),
        arguments(Flaw.BAD_METADATA, withKey("metadata: none")),
        arguments(Flaw.NO_INSTRUCTIONS, NOTES.substring(0, NOTES.indexOf("# Notes"))),
        arguments(Flaw.NO_SECTIONS, NOTES.replace("# Notes", "Write. ".repeat(300))),
        arguments(Flaw.LONG_BODY, NOTES + "Write.\n".repeat(500)),
        arguments(Flaw.API_NO_BASE_URL, WEATHER.replace("Base URL", "Where")),
        arguments(Flaw.API_NO_ENDPOINTS, WEATHER.replace("GET ", "")),
        arguments(Flaw.API_NO_AUTH, WEATHER.replace("no authentication", "nothing")),
        arguments(Flaw.API_NO_ERRORS, WEATHER.replace("An error has status 404.", "")),
        arguments(Flaw.API_NO_LIMITS, WEATHER.replace("rate limit", "pace")),
        arguments(Flaw.API_NO_EXAMPLE, WEATHER.replace("```http", "").replace("```", "")),
        arguments(Flaw.SWEEPING_CLAIM, NOTES.replace("when asked", "for any task, and")),
        arguments(Flaw.MANY_FIELDS, NOTES.replace("notes. ", "code, email, PDF, travel, music. ")),
        arguments(Flaw.MANY_ENDPOINTS, WEATHER + endpoints));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("flawed")
  void eachFlawIsFoundAloneAndCostsItsPoints(Flaw flaw, String text) {
    Audit audit = audit(text);
    Score structure = audit.scores().get(Aspect.STRUCTURE);
    Score scope = audit.scores().get(Aspect.SCOPE);
    assertThat(Stream.concat(structure.issues().stream(), scope.issues().stream()))
        .containsExactly(flaw.issue());
    assertThat(structure.value() + scope.value()).isEqualTo(200 - flaw.points());
  }

  @Test
  void aClaimThatIsNarrowedIsNotSweeping() {
    Audit audit = audit(NOTES.replace("when asked", "for any task involving minutes, or"));
    assertThat(audit.scores().get(Aspect.SCOPE).value()).isEqualTo(100);
  }

  @Test
  void metadataIsReadFromTheBodyButNotFromExampleKeys() {
    String labelled = "\n**Author:** Notes Team\n\n| License | MIT |\n\n## Contact\n\nversion: 2\n";
    assertThat(audit(NOTES + labelled).scores().get(Aspect.METADATA).issues())
        .containsExactly(Flaw.NO_SOURCE.issue(), Flaw.NO_VERSION.issue());
  }

  @Test
  void aWholeSkillIsCheckedAgainstItsFilesAndFolder() {
    var entry = SkillFile.of("SKILL.md", NOTES + "See [this](./guide.md#top) and [that](../a.md).");
    Skill complete = Skill.of("s", List.of(entry, SkillFile.of("guide.md", "Words.")));
    Audit good = new Auditor().audit(Subject.whole(complete).inFolder("notes"));
    Audit bad = new Auditor().audit(Subject.whole(Skill.of("s", List.of(entry))).inFolder("other"));

    assertThat(good.scores().get(Aspect.STRUCTURE).issues()).isEmpty();
    assertThat(good.digest()).isEqualTo(complete.digest());
    assertThat(bad.scores().get(Aspect.STRUCTURE).issues())
        .containsExactly(Flaw.NAME_UNLIKE_FOLDER.issue(), Flaw.BROKEN_LINK.issue());
    assertThat(audit(NOTES).digest()).isNull();
  }

  @Test
  void filesOutsideTheDigestStillTellSubjectsApart() {
    var entry = SkillFile.of("SKILL.md", NOTES);
    Skill plain = Skill.of("s", List.of(entry));
    Skill littered = Skill.of("s", List.of(entry, SkillFile.of(".DS_Store", "more")));
    assertThat(littered.digest()).isEqualTo(plain.digest());
    assertThat(Subject.whole(littered).fingerprint())
        .isNotEqualTo(Subject.whole(plain).fingerprint());
  }

  @Test
  void theWayAFileWasSavedChangesNoScore() {
    Audit saved = new Auditor().audit(Subject.text(WEATHER.replace("\n", "\r\n").getBytes(UTF_16)));
    assertThat(saved.score()).isEqualTo(100);
    assertThat(saved.api()).isEqualTo(audit(WEATHER).api());
  }

  @ParameterizedTest
  @CsvSource({
    "39, INFO, SAFE, FAILS_BASIC_AUDIT", "40, INFO, SAFE, REQUIRES_HUMAN_REVIEW",
    "69, INFO, SAFE, REQUIRES_HUMAN_REVIEW", "70, INFO, SAFE, PASS_WITH_WARNINGS",
    "84, INFO, SAFE, PASS_WITH_WARNINGS", "85, LOW, SAFE, PASS_BASIC_AUDIT"
  })
  void scoresHaveTheirCutOffs(int score, Severity worst, Verdict scan, AuditVerdict expected) {
    assertThat(AuditVerdict.of(score, worst, scan)).isEqualTo(expected);
  }

  @Test
  void theVerdictFollowsTheWorstFindingAndIsNeverKinderThanTheScan() {
    assertThat(verdictWith(1, Severity.LOW)).isEqualTo(PASS_BASIC_AUDIT);
    assertThat(verdictWith(1, Severity.MEDIUM)).isEqualTo(PASS_WITH_WARNINGS);
    assertThat(verdictWith(1, Severity.HIGH)).isEqualTo(REQUIRES_HUMAN_REVIEW);
    assertThat(verdictWith(1, Severity.CRITICAL)).isEqualTo(FAILS_BASIC_AUDIT);
    assertThat(verdictWith(5, Severity.LOW)).isEqualTo(REQUIRES_HUMAN_REVIEW);
    assertThat(verdictWith(3, Severity.HIGH)).isEqualTo(FAILS_BASIC_AUDIT);
    assertThat(verdictWith(0, Severity.LOW, new Unanalysed("a.bin", "unknown", true)))
        .isEqualTo(REQUIRES_HUMAN_REVIEW);
  }

  private static AuditVerdict verdictWith(int rules, Severity severity, Unanalysed... gaps) {
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < rules; i++) {
      var rule = new RuleInfo("rule-" + i, "execution", severity, "", "", "", "", "");
      findings.add(new Finding(rule, severity, "SKILL.md", 1, 1, "found", "", List.of()));
    }
    var report =
        new Report("s", "s", "d", 1, findings, List.of(), Capabilities.NONE, List.of(gaps));
    return new Auditor().audit(Subject.whole(Skill.ofText("s", WEATHER)), report).verdict();
  }

  private static String withKey(String line) {
    return NOTES.replace("name: notes\n", "name: notes\n" + line + "\n");
  }
}
