package dev.skillmoat.scan.policy;

import static dev.skillmoat.scan.Severity.CRITICAL;
import static dev.skillmoat.scan.Severity.HIGH;
import static dev.skillmoat.scan.Severity.LOW;
import static dev.skillmoat.scan.format.Samples.finding;
import static dev.skillmoat.scan.format.Samples.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Needs;
import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.PatternRule;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
  private static final String OWN = "rules: [{id: own, pattern: x, message: m, severity: low}]\n";
  private static final Finding FOUND = finding("own", HIGH, "scripts/a.sh", 1, "x");

  @TempDir Path folder;
  private String now = "2030-06-30T23:59:00Z";
  private boolean standing;

  @Test
  void theFirstVersionsSampleStillOpens() throws IOException {
    Policy policy =
        read(Files.readString(Needs.checkout().resolve("scan/src/test/resources/policy-1.yaml")));
    assertThat(policy.allowedHosts()).containsExactly("api.example.com", "cdn.example");
    assertThat(policy.strict()).isTrue();
    PatternRule rule = policy.patternRules().getFirst();
    assertThat(rule.pattern().matcher("a\nssh db.prod.example").find()).isTrue();
    assertThat(rule.files()).accepts("scripts/a.sh").rejects("SKILL.md");
  }

  @Test
  void aTruthValueMayHaveCapitals() throws IOException {
    assertThat(read("strict: True").strict()).isTrue();
    assertThat(read("strict: FALSE").strict()).isFalse();
  }

  @Test
  void aSkillsPathThatNoFileCouldHaveFitsNothing() throws IOException {
    Policy policy = read(OWN + "suppress: [{skill: \"a\\0\\uD800\", reason: ok}]");
    assertThat(policy.apply(report("a", FOUND)).findings()).containsExactly(FOUND);
  }

  @Test
  void anOverrideChangesTheVerdictAndTheOrder() throws IOException {
    Report report = report("a", finding("other", HIGH, "f", 1, "y"), FOUND.withSeverity(LOW));
    Report judged = read(OWN + "severity: {own: critical}").apply(report);
    assertThat(judged.findings()).extracting(Finding::severity).containsExactly(CRITICAL, HIGH);
    assertThat(judged.verdict()).isEqualTo(Verdict.BLOCKED);
  }

  @Test
  void aSuppressionNeedsEveryPartToFitAndKeepsTheFindingListed() throws IOException {
    Policy policy =
        read(OWN + "suppress: [{skill: ./skills/a/, path: scripts, rule: own, reason: ok}]");
    Finding otherFile = finding("own", HIGH, "SKILL.md", 1, "x");
    Finding otherRule = finding("other", HIGH, "scripts/a.sh", 1, "x");
    Report judged = policy.apply(report("/project/skills/a", FOUND, otherFile, otherRule));
    assertThat(judged.findings()).containsExactly(otherFile, otherRule);
    assertThat(judged.suppressed()).containsExactly(new Report.Suppressed(FOUND, "ok"));
    assertThat(policy.unusedSuppressions(List.of(judged))).isEmpty();
  }

  @Test
  void aStrangerGainsNothingByTakingASuppressedSkillsName() throws IOException {
    Policy policy = read("suppress: [{skill: deploy, reason: ours}]");
    var named =
        new Report("deploy", "x", "", 1, List.of(FOUND), List.of(), Capabilities.NONE, List.of());
    assertThat(policy.apply(report("deploy", FOUND)).findings()).isEmpty();
    assertThat(policy.apply(named).findings()).hasSize(1);
    assertThat(policy.apply(report("vendor/deploy", FOUND)).findings()).hasSize(1);
  }

  @Test
  void aDigestPicksOutExactBytes() throws IOException {
    Policy policy = read("suppress: [{digest: '" + report("a").digest() + "', reason: read}]");
    assertThat(policy.apply(report("a", FOUND)).findings()).isEmpty();
    assertThat(policy.apply(report("b", FOUND)).findings()).hasSize(1);
  }

  @Test
  void theUsersOwnPolicyNamesSkillsByAbsolutePathAndIsQuietAboutOthers() throws IOException {
    standing = true;
    assertThatThrownBy(() -> read("suppress: [{skill: .claude/skills/a, reason: mine}]"))
        .hasMessageEndingWith(":1: in your own policy, \"skill\" must start with / or ~/");
    Policy policy = read("suppress: [{skill: ~/work/*, reason: mine}]");
    assertThat(policy.apply(report("/home/me/work/a", FOUND)).findings()).isEmpty();
    assertThat(policy.unusedSuppressions(List.of(report("other")))).isEmpty();
  }

  @Test
  void aSuppressionHoldsThroughItsLastDay() throws IOException {
    String yaml = "suppress: [{path: '*.sh', reason: soon, expires: 2030-06-30}]";
    Policy before = read(yaml);
    now = "2030-07-01T00:00:00Z";
    Policy after = read(yaml);
    assertThat(before.apply(report("a", FOUND)).findings()).isEmpty();
    assertThat(after.apply(report("a", FOUND)).findings()).hasSize(1);
    assertThat(after.fingerprint()).isNotEqualTo(before.fingerprint());
    assertThat(after.unusedSuppressions(List.of(report("a", FOUND))))
        .containsExactly(folder + "/p.yaml:1: this suppression expired on 2030-06-30");
  }

  @Test
  void unusedSuppressionsSayWhy() throws IOException {
    Policy policy = read("suppress:\n- {skill: b, reason: r}\n- {path: gone.sh, reason: r}");
    assertThat(policy.unusedSuppressions(List.of(policy.apply(report("a", FOUND)))))
        .containsExactly(
            folder + "/p.yaml:2: this suppression fits no scanned skill's path or digest",
            folder + "/p.yaml:3: this suppression fits no finding");
  }

  @Test
  void theFingerprintFollowsMeaningAlone() throws IOException {
    assertThat(read("# nothing\n").fingerprint()).isEqualTo(Policy.DEFAULT.fingerprint());
    assertThat(read("\n" + OWN).fingerprint()).isEqualTo(read(OWN).fingerprint());
    assertThat(
            Stream.of(
                    Policy.DEFAULT,
                    Policy.DEFAULT.madeStrict(),
                    Policy.DEFAULT.allowing("a.example"),
                    read(OWN),
                    read(OWN.replace("x", "y")),
                    read(OWN.replace("low", "high")),
                    read(OWN.replace("low", "low, paths: a")),
                    read(OWN + "severity: {own: high}"),
                    read("suppress: [{skill: a, reason: r}]"),
                    read("suppress: [{path: a, reason: r}]"))
                .map(Policy::fingerprint))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          version: 2                                 | this file has version 2
          alowed_hosts: [a]                          | unknown key "alowed_hosts"
          strict: [                                  | not valid YAML
          strict: maybe                              | "strict" must be true or false
          allowed_hosts: [a.example/path]            | "a.example/path" is not a host name
          allowed_hosts: ['*']                       | "*" is not a host name
          severity: {nope: low}                      | unknown rule "nope"
          suppress: [{rule: nope, reason: r}]        | unknown rule "nope"
          suppress: [{path: a}]                      | "reason" is missing
          suppress: [{path: a, reason: ' '}]         | "reason" is empty
          suppress: [{path: a, rule: , reason: r}]   | "rule" is missing
          suppress: [{reason: r}]                    | a suppression needs a skill
          suppress: [{digest: abc, reason: r}]       | "digest" must be sha256:
          suppress: [{path: a, reason: r, expires: 01/02/2030}]          | "expires" must be a date
          rules: [{id: a, pattern: '(', message: m, severity: low}]      | not a valid pattern
          rules: [{id: a, pattern: '(a)\\1', message: m, severity: low}] | not a valid pattern
          rules: [{id: a, pattern: 'x*', message: m, severity: low}]     | this pattern matches empty
          rules: [{id: a, pattern: x, message: m, severity: grave}]      | unknown severity "grave"
          rules: [{id: a b, pattern: x, message: m, severity: low}]      | a rule's id has only
          rules: [&r {id: a, pattern: x, message: m, severity: low}, *r] | there is already a rule
          """)
  void aMistakeNamesItsLine(String line, String message) {
    assertThatThrownBy(() -> read("# first\n" + line)).hasMessageContaining("p.yaml:2: " + message);
  }

  private Policy read(String yaml) throws IOException {
    var clock = InstantSource.fixed(Instant.parse(now));
    return new PolicyFile(Path.of("/project"), Path.of("/home/me"), standing, clock)
        .read(Files.writeString(folder.resolve("p.yaml"), yaml));
  }
}
