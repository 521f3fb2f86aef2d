package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
  private static final String PRESS_TAB =
      """
      COMP_WORDS=("$0" "$@") COMP_CWORD=$#
      _skillmoat
      echo -n "${COMPREPLY[*]}"
      """;

  @TempDir Path scratch;

  @Test
  void bashOffersCommandsSubCommandsAndEachOnesOwnOptions() throws IOException {
    assertThat(offered("ver")).isEqualTo("verify");
    assertThat(offered("guard un")).isEqualTo("uninstall");
    assertThat(offered("scan skills --fail")).isEqualTo("--fail-on --fail-on-blocked");
    assertThat(offered("log verify --reg")).isEqualTo("--registry");
  }

  @Test
  void everyCommandIsOfferedWithEveryOption() throws IOException {
    for (Command command : Area.allCommands()) {
      String name = command.name();
      assertThat(offered(name).split(" ")).contains(name.substring(name.indexOf(' ') + 1));
      assertThat(offered(name + " --").split(" "))
          .hasSize(command.options().getOptions().size() + 1);
    }
    assertThat(offered("--v")).isEqualTo("--version");
  }

  @Test
  void operandsAndASandboxedCommandsArgumentsAreLeftToTheShell() throws IOException {
    assertThat(offered("scan ")).isEmpty();
    assertThat(offered("run notes -- ls --")).isEmpty();
  }

  @Test
  void anotherShellIsRefused() throws IOException {
    assertThat(new Shell(scratch).run("completion", "tcsh").err()).contains("bash or zsh");
  }

  private String offered(String line) throws IOException {
    String script = new Shell(scratch).run("completion", "bash").out() + PRESS_TAB;
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, "skillmoat"));
    command.addAll(List.of(line.split(" ", -1)));
    Process bash = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(bash.getInputStream().readAllBytes(), UTF_8);
  }
}
