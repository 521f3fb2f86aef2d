package dev.skillmoat.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path scratch;

  @Test
  void anUnknownCommandIsNamedWithItsControlCharactersSpelledOut() throws IOException {
    assertThat(new Shell(scratch).run("sc\033an"))
        .isEqualTo(
            new Shell.Result(
                3, "", "error: unknown command: sc<U+001B>an\nhint: did you mean: scan\n"));
  }

  @Test
  void aSlipAndAGroupLeadToTheirCommands() throws IOException {
    var shell = new Shell(scratch);
    assertThat(shell.run("sacn").err()).contains("did you mean: scan");
    assertThat(shell.run("xyz").err()).endsWith("hint: see 'skillmoat --help'\n");
    assertThat(shell.run("admin", "--help").out()).contains("admin token").doesNotContain("scan");
    assertThat(shell.run("admin", "tokn").code()).isEqualTo(3);
  }

  @Test
  void everyRehearsalRunsToItsEnd() {
    for (Command command : Area.allCommands()) {
      assertThatCode(() -> Rehearsal.rehearse(command))
          .as(command.name())
          .doesNotThrowAnyException();
    }
  }

  @Test
  void colourGoesByStandardOutputAndProgressByStandardError() {
    IntPredicate allButOutput = stream -> stream != 1;
    var redirected =
        new Terminal(System.in, System.out, System.err, Map.of(), scratch, allButOutput);
    assertThat(redirected.wantsColour()).isFalse();
    assertThat(redirected.wantsProgress()).isTrue();
    IntPredicate allButInput = stream -> stream != 0;
    var piped = new Terminal(System.in, System.out, System.err, Map.of(), scratch, allButInput);
    assertThat(piped.wantsColour()).isTrue();
    assertThat(piped.interactive().get()).isFalse();
  }

  @Test
  void everyCommandHasHelpWithAnExampleAndRefusesAnUnknownOption() throws IOException {
    var shell = new Shell(scratch);
    for (Command command : Area.allCommands()) {
      assertThat(shell.run((command.name() + " --help").split(" ")).out())
          .contains("usage: skillmoat " + command.name())
          .containsPattern("(?m)^  (.* )?skillmoat " + command.name() + "\\b");
      Shell.Result refusal = shell.run((command.name() + " --no-such-option").split(" "));
      assertThat(refusal.code()).isEqualTo(command.failureCode());
      assertThat(refusal.err()).contains("unknown option: --no-such-option");
    }
  }
}
