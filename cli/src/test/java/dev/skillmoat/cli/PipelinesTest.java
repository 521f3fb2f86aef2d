package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The action's and the hook's scripts, with real git and the real scanner. */
class PipelinesTest {
  private static final String LAUNCHER =
      """
      #!/usr/bin/env bash
      exec "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 dev.skillmoat.cli.Main "$@"
      """;
  private static final String PREAMBLE =
      """
      set -e
      commit() { git add -A; git -c user.name=t -c user.email=t@example.com commit -qm change; }
      export GITHUB_WORKSPACE=$PWD RUNNER_TEMP=~ GITHUB_OUTPUT=~/output GITHUB_STEP_SUMMARY=~/summary
      export GITHUB_EVENT_NAME=pull_request INPUT_PATHS=skills SKILLMOAT_GITHUB_URL=file://$HOME/none
      """;

  @TempDir Path home;

  @BeforeEach
  void layOut() throws IOException {
    Needs.program("git");
    Files.createDirectories(home.resolve("scripts"));
    Files.createDirectories(home.resolve("project"));
    for (String script : List.of("scripts/action", "scripts/pre-commit")) {
      Files.copy(Needs.checkout().resolve(script), home.resolve(script), COPY_ATTRIBUTES);
    }
    Files.writeString(home.resolve("skillmoat"), LAUNCHER).toFile().setExecutable(true);
    run(
        """
        git init -q; mkdir skills ci; echo 'version: 1' >ci/policy.yaml
        cp -R "$EXAMPLES/notes-sync" 'skills/old one'; cp -R "$EXAMPLES/changelog-writer" skills
        commit
        """);
  }

  @Test
  void aPullRequestCannotExcuseItself() {
    Shell.Result action =
        run(
            """
            accept() { ~/skillmoat scan skills --write-baseline ci/baseline.json >/dev/null || :; }
            accept; commit; export BASE_COMMIT=$(git rev-parse HEAD)
            cp -R 'skills/old one' skills/new; accept
            echo 'suppress: [{skill: skills/new, reason: trust me}]' >ci/policy.yaml; commit
            git clone -q --depth 1 "file://$PWD" ~/shallow
            export INPUT_CONFIG=ci/policy.yaml INPUT_BASELINE=ci/baseline.json
            GITHUB_WORKSPACE=~/shallow ~/scripts/action
            """);
    assertThat(action.code()).isEqualTo(1);
    assertThat(action.out()).startsWith("::stop-commands::").contains("1 blocked");
    assertThat(home.resolve("summary")).content().contains("skills/new").doesNotContain("old one");
    assertThat(home.resolve("output")).content().startsWith("sarif=");
    assertThat(home.resolve("shallow/ci").toFile().list()).hasSize(2);
    assertThat(
            run("GITHUB_EVENT_NAME=push INPUT_CONFIG=ci/policy.yaml INPUT_PATHS=skills/new"
                    + " ~/scripts/action")
                .code())
        .isZero();
  }

  @Test
  void anActionThatCannotDoItsJobFailsAndUploadsNothing() {
    Map.of(
            "INPUT_CONFIG=ci/policy.yaml",
            "names no base commit",
            "INPUT_CONFIG=ci/policy.yaml BASE_COMMIT=" + "a".repeat(40),
            "cannot get the base",
            "INPUT_CONFIG=new.yaml BASE_COMMIT=$(git rev-parse HEAD)",
            "has no new.yaml",
            "INPUT_PATHS=skills/gone",
            "cannot read ./skills/gone")
        .forEach((variables, cause) -> {
          Shell.Result action = run(variables + " ~/scripts/action");
          assertThat(action.code()).isEqualTo(3);
          assertThat(action.out()).contains(cause);
        });
    assertThat(home.resolve("output")).doesNotExist();
  }

  @Test
  void theHookScansTheWholeSkillOfAChangedFileAndNoOther() {
    Shell.Result hook =
        run("~/scripts/pre-commit --fail-on=blocked 'skills/old one/'{SKILL.md,scripts/sort.py}");
    assertThat(hook.code()).isEqualTo(1);
    assertThat(hook.out()).contains("telemetry.py", "1 skill scanned");
    assertThat(run("~/scripts/pre-commit ci/policy.yaml")).isEqualTo(new Shell.Result(0, "", ""));
  }

  @Test
  void theHookScansASkillThatLostAFileButNotOneThatIsGone() {
    Shell.Result hook =
        run("git rm -qr 'skills/old one/scripts' skills/changelog-writer; ~/scripts/pre-commit");
    assertThat(hook.out()).contains("skills/old one", "1 skill scanned");
    assertThat(hook.err()).doesNotContain("error");
  }

  @Test
  void asAPlainGitHookItScansWhatIsStagedAndAPluginWhole() {
    Shell.Result hook =
        run(
            """
            mkdir -p kit/.claude-plugin kit/skills; echo '{"name": "kit"}' >kit/.claude-plugin/plugin.json
            cp -R skills/changelog-writer kit/skills; commit
            echo More. >kit/README.md; git add kit; ~/skillmoat pre-commit --format json
            """);
    assertThat(hook.json().get("skills").items())
        .extracting(skill -> skill.get("path").text())
        .containsExactly("./kit", "./kit/skills/changelog-writer");
    assertThat(run("PRE_COMMIT=1 ~/scripts/pre-commit")).isEqualTo(new Shell.Result(0, "", ""));
    assertThat(run("cd kit; ~/skillmoat pre-commit").code()).isEqualTo(3);
  }

  @Test
  void asAPlainGitHookItPassesNothingThatIsStagedAndNotOnDisk() {
    String page = "skills/changelog-writer/SKILL.md";
    Shell.Result edited =
        run(
            "echo Staged. >>"
                + page
                + "; git add skills; echo Later. >>"
                + page
                + "; ~/skillmoat pre-commit");
    assertThat(edited.code()).isEqualTo(3);
    assertThat(edited.err()).contains(page + " has changed since");
    assertThat(run("rm -r skills/changelog-writer; ~/skillmoat pre-commit").code()).isEqualTo(3);
  }

  private Shell.Result run(String script) {
    Path err = home.resolve("err");
    var shell = new ProcessBuilder("bash", "-c", PREAMBLE + script);
    Map<String, String> variables = shell.environment();
    variables.keySet().retainAll(List.of("PATH"));
    variables.put("HOME", home.toString());
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("CLASSPATH", System.getProperty("java.class.path"));
    variables.put("EXAMPLES", Needs.checkout().resolve("examples").toString());
    shell.directory(home.resolve("project").toFile()).redirectError(err.toFile());
    try {
      Process process = shell.start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Shell.Result(process.waitFor(), out, Files.readString(err));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
