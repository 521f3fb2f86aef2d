package dev.skillmoat.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzTest {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @ParameterizedTest
  @CsvSource({"CODE, 5000", "TEXT, 1500", "FILES, 3000", "SETTINGS, 10000", "GUARD, 0"})
  void noInputBreaksAReader(Target.Group group, int mutations) throws Exception {
    var campaign = new Campaign(group.targets(), folder);
    int runs = mutations + group.targets().stream().mapToInt(t -> t.seeds().size()).sum();
    boolean held = campaign.ofRuns(runs);
    String log = Text.decode(Files.readAllBytes(campaign.log()));
    assertThat(held).as(log.substring(Math.max(0, log.length() - 8000))).isTrue();
    assertThat(log).containsPattern("Done \\d+ runs").doesNotContain("Failed to instrument");
  }

  @Test
  void everyTargetHasSeeds() {
    assertThat(Target.all()).allSatisfy(t -> assertThat(t.seeds()).as(t.name()).isNotEmpty());
  }
}
