package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpareCacheTest {
  @TempDir Path scratch;

  @Test
  @Tag("bubblewrap")
  void aScriptRunsWhenNoCacheCanBeMadeAndCannotReachTheSpare() throws IOException {
    var trial = new Trial(scratch);
    trial.environment.put("XDG_CACHE_HOME", trial.file("file", "").resolve("cache").toString());
    Path spare = SpareCache.OF_USER.path();

    var result = trial.shell(Tier.WIDE, "cat \"$SKILL_DIR/SKILL.md\"; test -e $1", spare);

    assertThat(result.out()).isEqualTo("# Demo\n");
    assertThat(result.outcome().exitCode()).isOne();
    assertThat(trial.project.toFile().list()).containsExactly("tools");
    trial.write.add(spare);
    assertThatThrownBy(() -> trial.policy(Tier.WIDE, "true"))
        .hasMessageContaining("Skillmoat's own folders");
  }

  @Test
  void aCacheThatCanBeMadeNeedsNoSpare() {
    assertThat(SpareCache.isNeededFor(scratch.resolve("not/there/yet"))).isFalse();
  }

  @Test
  void oneThatIsALinkOrOpenToOthersIsRefused() throws IOException {
    var spare = new SpareCache(scratch.resolve("spare"));
    spare.claim();
    assertThat(spare.claim()).isDirectory();

    var link = new SpareCache(Files.createSymbolicLink(scratch.resolve("link"), spare.path()));
    assertThatThrownBy(link::claim).hasMessageContaining("not yours alone");
    Files.setPosixFilePermissions(spare.path(), PosixFilePermissions.fromString("rwxrwxrwx"));
    assertThatThrownBy(spare::claim).hasMessageContaining("not yours alone");
  }
}
