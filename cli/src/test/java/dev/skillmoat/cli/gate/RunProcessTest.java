package dev.skillmoat.cli.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows only when {@code run} is a process of its own: real streams, and signals. */
@Timeout(60)
class RunProcessTest {
  private Shell shell;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    Needs.program("bwrap");
    shell = new Shell(scratch.toRealPath());
    shell.write("demo/SKILL.md", "---\nname: demo\ndescription: Waits.\n---\n");
    shell.run("pin", "demo");
  }

  @Test
  void aFileOnStandardInputCanBeReadButNotReopenedForWriting() throws Exception {
    Path input = shell.write("../home/input.txt", "kept\n");
    Process run =
        command("--", "sh", "-c", "cat; echo b >&2; echo c; echo lost >/proc/self/fd/0")
            .redirectInput(input.toFile())
            .start();
    assertThat(run.inputReader().lines()).containsExactly("kept", "b", "c");
    assertThat(input).hasContent("kept");
  }

  @Test
  void aTerminatedRunClearsUpAfterItself() throws Exception {
    Process run = command("--", "sh", "-c", "echo up; sleep 100").start();
    assertThat(run.inputReader().readLine()).isEqualTo("up");
    run.toHandle().destroy();
    assertThat(run.waitFor()).isEqualTo(143);
    assertThat(shell.project.toFile().list()).containsExactly("demo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--no-network", "--allow-host=localhost --trace"})
  void theSandboxDiesWithSkillmoatAndTheNextRunClearsUp(String options) throws Exception {
    Needs.program("strace");
    List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(List.of("--", "sh", "-c", "setsid sleep 100 & echo up; sleep 100"));
    Process run = command(arguments.toArray(String[]::new)).start();
    assertThat(run.inputReader().readLine()).isEqualTo("up");
    List<ProcessHandle> tree = run.descendants().toList();
    assertThat(tree).hasSizeGreaterThan(3);
    run.destroyForcibly().waitFor();
    // A process that has ended, whether or not anyone has collected it, has no program.
    while (tree.stream().anyMatch(process -> process.info().command().isPresent())) {
      Thread.sleep(10);
    }
    assertThat(shell.run("run", "demo", "--", "true").code()).isZero();
    assertThat(shell.project.toFile().list()).containsExactly("demo");
  }

  private ProcessBuilder command(String... arguments) {
    List<String> line = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    line.addAll(List.of("-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
    line.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    line.addAll(List.of("run", "demo"));
    line.addAll(List.of(arguments));
    var builder = new ProcessBuilder(line).directory(shell.project.toFile());
    builder.environment().clear();
    builder.environment().putAll(shell.environment);
    return builder.redirectErrorStream(true);
  }
}
