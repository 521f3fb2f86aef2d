package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** actionlint on the action and the workflows, and ShellCheck on the scripts that users run. */
class LintTest {
  @TempDir Path repository;
  private String action;

  @BeforeEach
  void layOut() throws IOException {
    Needs.program("actionlint");
    Needs.program("shellcheck");
    action = Files.readString(Needs.checkout().resolve("action.yml"));
    Files.createDirectory(repository.resolve(".git"));
    Files.createDirectories(repository.resolve(".github/workflows"));
  }

  @Test
  void theActionAndTheWorkflowsPass() throws IOException {
    assertThat(actionlint(action)).isEmpty();
  }

  @Test
  void aSlipInTheActionsStepsOutputsOrInputsIsFound() throws IOException {
    assertThat(actionlint(action.replace("inputs.fail-on", "inputs.fail_on"))).contains("fail_on");
    assertThat(actionlint(action.replace("id: scan", "id: other"))).contains("\"scan\"");
    assertThat(actionlint(action.replace("\n  paths:", "\n  path:"))).contains("input \"paths\"");
  }

  @Test
  void theScriptsPass() throws IOException {
    String scripts =
        "skillmoat scripts/{action,build,check-packages,install,package,pre-commit,use-package}";
    assertThat(run(Needs.checkout(), "shellcheck -xS warning " + scripts)).isEmpty();
    // These share their variables with whatever sources them.
    String sourced = "-s bash -e SC2034,SC2120,SC2154 scripts/*.sh";
    assertThat(run(Needs.checkout(), "shellcheck -S warning " + sourced)).isEmpty();
  }

  private String actionlint(String action) throws IOException {
    Path workflows = repository.resolve(".github/workflows");
    Files.writeString(repository.resolve("action.yml"), action);
    Files.writeString(workflows.resolve("steps.yml"), asWorkflow(action));
    try (var examples = Files.list(Needs.checkout().resolve("docs/workflows"))) {
      for (Path example : examples.toList()) {
        String local = Files.readString(example).replace("OWNER/skillmoat@COMMIT", "./");
        Files.writeString(workflows.resolve(example.getFileName()), local);
      }
    }
    return run(repository, "actionlint -oneline");
  }

  // actionlint checks an action's metadata, but steps only in a workflow.
  private static String asWorkflow(String action) {
    String inputs = between(action, "\ninputs:\n", "\noutputs:\n");
    String outputs = between(action, "\noutputs:\n", "\nruns:\n");
    return "on:\n  workflow_call:\n    inputs:\n"
        + inputs.replaceAll("(?m)^    description: .*", "    type: string").indent(4)
        + "jobs:\n  action:\n    runs-on: ubuntu-latest\n    outputs:\n"
        + outputs.replaceAll("\n    description: .*\n    value:", "").indent(4)
        + action.substring(action.indexOf("  steps:\n")).indent(2);
  }

  private static String between(String text, String start, String end) {
    return text.substring(text.indexOf(start) + start.length(), text.indexOf(end));
  }

  /** All that a command printed, and its exit code unless that is 0. */
  private static String run(Path folder, String command) throws IOException {
    var shell = new ProcessBuilder("bash", "-c", command + " || echo exit $?");
    Process process = shell.directory(folder.toFile()).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
