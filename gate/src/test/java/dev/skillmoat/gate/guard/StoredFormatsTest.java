package dev.skillmoat.gate.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.UserDirs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFormatsTest {
  private static final Path SAMPLES =
      Needs.checkout().resolve("gate/src/test/resources/dev/skillmoat/gate/guard/v1");

  @Test
  void opensVersionOne() {
    UserDirs dirs = under(SAMPLES);
    assertThat(new BuiltIns(dirs).listed()).containsExactly("next-years");
    assertThat(new DecisionLog(dirs).newestFirst())
        .extracting(entry -> entry.get("name").text())
        .containsExactly("notes");
    Quarantine.Held held = new Quarantine(dirs).list().getFirst();
    assertThat(held.origin()).isEqualTo(Path.of("/home/me/.claude/commands/sync.md"));
    assertThat(held.files()).hasContent("Pull, then push.");
  }

  @Test
  void refusesNewerVersions(@TempDir Path folder) {
    UserDirs dirs = under(folder);
    for (String file : List.of("state/guard.jsonl", "data/quarantine/1/note.json")) {
      AtomicFile.write(folder.resolve(file), Json.compact(Map.of("schema", 2)));
    }
    AtomicFile.write(folder.resolve("config/guard.yaml"), "version: 2".getBytes(UTF_8));

    assertThatThrownBy(new BuiltIns(dirs)::listed).hasMessageContaining("newer skillmoat");
    assertThatThrownBy(() -> new DecisionLog(dirs).newestFirst().toList())
        .hasMessageContaining("newer skillmoat");
    assertThatThrownBy(new Quarantine(dirs)::list).hasMessageContaining("newer skillmoat");
  }

  private static UserDirs under(Path top) {
    return new UserDirs(
        top,
        top.resolve("config"),
        top.resolve("cache"),
        top.resolve("data"),
        top.resolve("state"));
  }
}
