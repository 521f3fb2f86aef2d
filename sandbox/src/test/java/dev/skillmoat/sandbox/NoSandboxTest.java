package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoSandboxTest {
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @Test
  void windowsIsRefused() {
    assertThatThrownBy(() -> Sandbox.find(trial.caller(), "Windows 11"))
        .hasMessage("there is no sandbox for Windows 11, so nothing was run");
  }

  @Test
  void aBubblewrapThatTheProjectSuppliesIsNotUsed() throws IOException {
    standIn("home/project/node_modules/.bin", "");
    assertThatThrownBy(() -> Sandbox.find(trial.caller())).hasMessageContaining("needs bwrap");
  }

  @Test
  void aBubblewrapThatCannotMakeNamespacesRunsNothing() throws IOException {
    standIn("bin", "echo 'bwrap: No permissions to create a new namespace' >&2; exit 1");
    assertThatThrownBy(() -> trial.shell(Tier.WIDE, "touch $1/ran", trial.project))
        .hasMessage("bubblewrap could not build the sandbox, so nothing was run");
    assertThat(trial.project.resolve("ran")).doesNotExist();
    assertThatThrownBy(() -> Sandbox.find(trial.caller()).selfTest())
        .hasMessageContaining("(bwrap: No permissions to create a new namespace)");
  }

  @Test
  void theSelfTestCatchesASandboxThatConfinesNothing() throws IOException {
    standIn(
        "bin",
        """
        while [ "$1" != -- ]; do shift; done; shift; shift; shift
        echo '{"exit-code": 0}' >&4
        SKILL_DIR=$PWD/skill TMPDIR=$PWD exec prlimit "$@"
        """);
    assertThatThrownBy(() -> Sandbox.find(trial.caller()).selfTest())
        .hasMessage("a script in the sandbox could read a private file");
  }

  private void standIn(String folder, String script) throws IOException {
    Path program = trial.file(folder + "/bwrap", "#!/bin/sh\n" + script);
    assertThat(program.toFile().setExecutable(true)).isTrue();
    trial.environment.put("PATH", program.getParent().toString());
  }
}
