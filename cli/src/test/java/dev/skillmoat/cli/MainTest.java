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
                3, "", "error: unknown command: sc<U+001B>an\nhint: see 'skillmoat --help'\n"));
  }

  @Test
  void everyRehearsalRunsToItsEnd() {
    for (Command command : Main.commands()) {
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
  void everyCommandHasHelpAndRefusesAnUnknownOption() throws IOException {
    var shell = new Shell(scratch);
    for (Command command : Main.commands()) {
      assertThat(shell.run((command.name() + " --help").split(" ")).out())
          .contains("usage: skillmoat " + command.name());
      Shell.Result refusal = shell.run((command.name() + " --no-such-option").split(" "));
      assertThat(refusal.code()).isEqualTo(command.failureCode());
      assertThat(refusal.err()).contains("unknown option: --no-such-option");
    }
  }
}
