package dev.skillmoat.cli.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanCommandTest {
  private Transcript session;
  private Shell shell;

  @BeforeEach
  void threeSkills(@TempDir Path scratch) throws IOException {
    session = new Transcript(scratch);
    shell = session.shell;
    session.skill("skills/calm", "ashes remain");
    session.skill("skills/doubt", "smoke rises");
    session.skill("skills/grave", "fire spreads");
  }

  @Test
  void aTreeIsReportedWorstFirst() throws IOException {
    shell.write("skills/README.md", "About these.");
    session.check(
        """
        $ scan skills
        BLOCKED grave  skills/grave
          score 15 · 1 file · sha256:…

          critical[fire]: mentions fire
             ┌─ skills/grave/SKILL.md:5:1
           5 │ fire spreads
             = help: Run.

        REVIEW doubt  skills/doubt
          score 7 · 1 file · sha256:…

          high[smoke]: mentions smoke
             ┌─ skills/doubt/SKILL.md:5:1
           5 │ smoke rises
             = help: Look.

        note: 1 file in no skill, not scanned
        3 skills scanned: 1 blocked, 1 to review, 1 safe (--verbose shows all)
        [2]
        $ scan skills --exclude grave --min-severity 15
        REVIEW doubt  skills/doubt
          score 7 · 1 file · sha256:…

          not shown   1 finding below critical

        note: excluded skills/grave
        note: 1 file in no skill, not scanned
        2 skills scanned: 1 to review, 1 safe (--verbose shows all)
        [1]
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "skills/calm, 0",
    "skills/doubt/SKILL.md, 1",
    "skills/calm skills/grave, 2",
    "skills/doubt --fail-on blocked, 0",
    "skills/doubt --fail-on review, 1",
    "skills/grave --fail-on REVIEW, 1",
    "skills/grave --fail-on-blocked, 1",
    "skills/calm --fail-on low, 1",
    "skills/doubt --fail-on critical, 0",
    "skills/doubt --fail-on high --min-severity critical, 1",
    "skills/calm missing --fail-on blocked, 3",
    "skills/calm --out skills, 3"
  })
  void exitCodes(String arguments, int code) {
    assertThat(session.run("scan " + arguments).code()).isEqualTo(code);
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Files.createDirectory(shell.project.resolve("empty"));
    shell.write("broken.zip", "not an archive");
    session.check(
        """
        $ scan missing empty broken.zip
        ! error: cannot read missing: no such file or folder
        ! error: no skill found in empty
        ! hint: a skill is a folder with a SKILL.md
        ! error: cannot read broken.zip: it is not a zip, tar or tar.gz archive
        [3]
        $ scan skills --exclude *
        ! error: no skill found in skills
        ! hint: --exclude left out 3 paths
        [3]
        $ scan skills --out xml=a.xml
        ! error: unknown format: xml (use text, json, markdown, sarif or html)
        ! hint: see 'skillmoat scan --help'
        [3]
        $ scan skills --min-severity 16
        ! error: --min-severity takes info, low, medium, high, critical or 0 to 15, not 16
        ! hint: see 'skillmoat scan --help'
        [3]
        $ scan skills --fail-on safe
        ! error: --fail-on takes review, blocked, info, low, medium, high or critical, not safe
        ! hint: see 'skillmoat scan --help'
        [3]
        $ scan skills --config none.yaml
        ! error: cannot read none.yaml: no such file or folder
        [3]
        """);
  }

  @Test
  void aDamagedArchiveFailsTheRunButNotTheOtherTargets() throws IOException {
    byte[] noise = new byte[50_000];
    new Random(1).nextBytes(noise);
    Files.write(shell.project.resolve("skills/calm/noise"), noise);
    byte[] whole = Skill.read(shell.project.resolve("skills/calm")).pack();
    Files.write(shell.project.resolve("cut.tgz"), Arrays.copyOf(whole, whole.length / 2));
    Shell.Result result = session.run("scan cut.tgz skills/grave --json");
    assertThat(result.code()).isEqualTo(3);
    assertThat(result.err()).contains("cut.tgz", "damaged");
    assertThat(result.json().get("errors").items()).hasSize(1);
    assertThat(verdicts(result)).contains("skills/grave blocked").doesNotContain("cut.tgz safe");
  }

  @Test
  void withNoTargetItScansWhatIsInstalled() throws IOException {
    Files.move(shell.project.resolve("skills"), shell.project.resolve("elsewhere"));
    session.check(
        """
        $ scan
        ! error: no skill found in any agent's folders, in this project or in your home
        ! hint: name a target, as in 'skillmoat scan .'
        [3]
        """);
    session.skill(".claude/skills/local", "smoke rises");
    session.skill("../home/.codex/skills/mine", "all is well");
    assertThat(verdicts(session.run("scan --json")))
        .containsExactly(".claude/skills/local review", shell.home + "/.codex/skills/mine safe");
  }

  @Test
  void aLoneSkillFileSaysThatItsNeighboursWereNotRead() throws IOException {
    assertThat(session.run("scan skills/calm/SKILL.md").out()).doesNotContain("unanalysed");
    shell.write("skills/calm/run.sh", "echo fire spreads");
    assertThat(session.run("scan skills/calm/SKILL.md").out())
        .contains("unanalysed  the files beside it: name the folder to scan them too");
  }

  @Test
  void readsStandardInput() {
    assertThat(verdicts(shell.pipe(Transcript.text("a", "fire spreads"), "scan", "-", "--json")))
        .containsExactly("- blocked");
  }

  @Test
  void oneScanWritesSeveralFormats() {
    Shell.Result result = session.run("scan skills --out sarif=a/b.out --out json=c");
    assertThat(result.out()).startsWith("BLOCKED grave");
    assertThat(Json.read(shell.project.resolve("a/b.out")).get("version").text())
        .isEqualTo("2.1.0");
    assertThat(shell.project.resolve("c")).hasContent(session.run("scan skills --json").out());
    session.check(
        """
        $ scan skills --out page.html
        ! wrote page.html
        ! 3 skills scanned: 1 blocked, 1 to review, 1 safe
        [2]
        """);
    assertThat(shell.project.resolve("page.html")).content().startsWith("<!doctype html>");
  }

  @Test
  void colourIsOnlyForATerminalThatWantsIt() {
    assertThat(shell.answer("", "scan", "skills").out()).doesNotContain("\033");
    shell.environment.remove("NO_COLOR");
    assertThat(shell.answer("", "scan", "skills", "--out", "text=t").out()).contains("\033[");
    assertThat(shell.project.resolve("t")).content().doesNotContain("\033");
    assertThat(shell.answer("", "scan", "skills", "--no-color").out()).doesNotContain("\033");
    assertThat(shell.run("scan", "skills").out()).doesNotContain("\033");
  }

  @Test
  void aBaselineHoldsUntilTheEvidenceChanges() throws IOException {
    assertThat(session.run("scan skills --write-baseline b.json").err())
        .isEqualTo("recorded 3 findings in b.json\n");
    session.skill("skills/grave", "\n\nfire spreads");
    session.check(
        """
        $ scan ./skills/ --baseline b.json
        note: 3 findings suppressed
        3 skills scanned: 3 safe (--verbose shows all)
        Safe means that nothing was found. It is not a guarantee.
        $ scan missing --write-baseline b.json
        ! error: cannot read missing: no such file or folder
        ! error: b.json was not written, since the scan is incomplete
        [3]
        """);
    session.skill("skills/grave", "fire rages");
    assertThat(session.run("scan skills --baseline b.json").code()).isEqualTo(2);
  }

  @Test
  void aPolicyInScannedContentCountsOnlyIfNamed() throws IOException {
    for (String place : List.of("", "skills/grave/", ".config/skillmoat/")) {
      shell.write(place + "policy.yaml", "suppress: [{path: SKILL.md, reason: mine}]");
    }
    shell.environment.put("XDG_CONFIG_HOME", ".config");
    assertThat(session.run("scan skills/grave").code()).isEqualTo(2);
    assertThat(session.run("scan skills/grave --config policy.yaml").out())
        .contains("policy.yaml:1: this suppression fits no finding");
  }

  private static List<String> verdicts(Shell.Result result) {
    List<Node> skills = result.json().get("skills").items();
    return skills.stream().map(s -> s.get("path").text() + " " + s.get("verdict").text()).toList();
  }
}
