package dev.skillmoat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
