package dev.skillmoat.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Main;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private static final List<String> PROGRAM = Jvm.command(Main.class.getName());

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dev.skillmoat.fuzz.Trials#light")
  void aCommandAnswersWithinItsMemory(Trial trial) throws Exception {
    assertThat(trial.run(PROGRAM, folder)).isEmpty();
  }

  @Test
  void soDoesTheServer() throws Exception {
    assertThat(RequestSizes.run(PROGRAM, folder)).isEmpty();
  }
}
