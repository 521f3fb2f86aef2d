package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.sandbox.proxy.Upstream;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The profile's text, and all that surrounds sandbox-exec. The program itself is a stand-in. */
class SeatbeltTest {
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @Test
  void theNarrowProfileAllowsWritingOnlyToScratchAndNoNetwork() {
    List<String> rules = profile(Tier.NARROW);
    assertThat(rules).startsWith("(version 1)", "(deny default)");
    assertThat(rules)
        .filteredOn(rule -> rule.startsWith("(allow file-write*"))
        .containsExactly(
            "(allow file-write* file-read* file-map-executable (subpath \"/scratch\"))");
    assertThat(rules).contains("(allow file-read* file-map-executable (subpath \"/copy\"))");
    assertThat(rules).noneMatch(rule -> rule.contains("network"));
    assertThat(rules)
        .noneMatch(rule -> rule.startsWith("(allow") && rule.contains(trial.home + ""));
  }

  @Test
  void theWideProfileDeniesAgentsFilesAfterItAllowsTheProject() {
    assertThat(profile(Tier.WIDE))
        .containsSubsequence(
            "(allow file-write* file-read* file-map-executable (subpath \""
                + trial.project
                + "\"))",
            "(deny file-write* (subpath \"" + trial.project + "/.claude\"))",
            "(deny file-write* (subpath \"" + trial.project + "/.git\"))",
            "(deny file-write* (subpath \"" + trial.skill + "\"))",
            "(deny file-write-unlink (literal \"" + trial.project + "/tools\"))")
        .anyMatch(rule -> rule.startsWith("(allow network-outbound (remote ip \"*:*\")"));
  }

  @Test
  void allowedHostsLeaveOnlyTheProxy() {
    trial.hosts.add("example.com");
    assertThat(profile(Tier.WIDE))
        .filteredOn(rule -> rule.contains("network"))
        .containsExactly("(allow network-outbound (remote ip \"localhost:4000\"))");
  }

  @Test
  void aPathCannotAddARule() throws IOException {
    trial.read.add(trial.file("a\\\"))\n(allow default) ;", ""));
    assertThat(profile(Tier.NARROW))
        .contains(
            "(allow file-read* file-map-executable (subpath \""
                + trial.root
                + "/a\\\\\\\"))\\n(allow default) ;\"))")
        .noneMatch(rule -> rule.startsWith("(allow default"));
  }

  @Test
  void theCopyRunsWithACleanEnvironment() throws IOException {
    Path script = trial.file("home/project/tools/demo/run.sh", "echo $0; pwd; env\n");
    var result = run("sh", script.toString());
    assertThat(result.lines().getFirst()).isEqualTo(result.lines().get(1) + "/run.sh");
    assertThat(result.out())
        .contains("SKILL_DIR=" + trial.caller().dirs().cache())
        .doesNotContain(Trial.SECRET);
  }

  @Test
  void limitsBindWithoutNamespaces() throws IOException {
    Needs.program("ps");
    trial.disk = 1 << 20;
    trial.processes = 5;
    trial.memory = 40 << 20;
    assertThat(
            run("sh", "-c", "head -c 2000000 /dev/zero >$TMPDIR/big; sleep 20")
                .outcome()
                .exceeded())
        .contains(Limit.DISK);
    assertThat(run("sh", "-c", "for i in 1 2 3 4 5; do sleep 20 & done; wait").outcome().exceeded())
        .contains(Limit.PROCESSES);
    String hold = "import time; held = b'x' * (60 << 20); time.sleep(20)";
    assertThat(run("python3", "-c", hold).outcome().exceeded()).contains(Limit.MEMORY);
  }

  private List<String> profile(Tier tier) {
    SandboxPolicy policy = trial.policy(tier, "true");
    return SeatbeltProfile.of(policy, Path.of("/copy"), Path.of("/scratch"), 4000).lines().toList();
  }

  private Trial.Result run(String... command) throws IOException {
    Path standIn = trial.file("sandbox-exec", "#!/bin/sh\nshift 2\nexec \"$@\"\n");
    assertThat(standIn.toFile().setExecutable(true)).isTrue();
    var sandbox = new Sandbox(trial.caller(), new Seatbelt(standIn, Upstream.NONE));
    return trial.run(sandbox, Skill.read(trial.skill), trial.policy(Tier.NARROW, command));
  }
}
