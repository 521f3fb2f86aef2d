package dev.skillmoat.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnWorkTest {
  @TempDir Path scratch;

  private TrustStore mark(String path) throws IOException {
    var desk = new Desk(scratch);
    Path folder = Files.createDirectories(scratch.resolve(path));
    return desk.store.update(store -> store.withOwnPath(folder, desk.dirs));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "home",
        "home/.config",
        "home/.claude/skills",
        "home/.claude/plugins",
        "app/.claude",
        "app/.claude/commands",
        "app/.agents/skills"
      })
  void aFolderThatStrangersSkillsArriveInIsRefused(String path) {
    assertThatThrownBy(() -> mark(path)).hasMessageContaining("anyone's skills");
  }

  @Test
  void aPlainSkillsFolderIsAnAgentsOnlyWhereThatAgentIsInUse() throws IOException {
    assertThat(mark("app/skills").isOwnWork(scratch.resolve("app/skills/notes"))).isTrue();
    Files.createDirectories(scratch.resolve("home/.openclaw"));
    assertThatThrownBy(() -> mark("other/skills")).hasMessageContaining("anyone's skills");
  }

  @Test
  void aProjectDoesNotReachIntoItsAgentsFoldersOrThroughLinks() throws IOException {
    TrustStore store = mark("app");
    Files.createSymbolicLink(
        scratch.resolve("app/link"), Files.createDirectory(scratch.resolve("downloads")));
    assertThat((Predicate<String>) path -> store.isOwnWork(scratch.resolve(path)))
        .accepts("app", "app/notes")
        .rejects("app/.claude/skills/notes", "app/node_modules/notes", "app/link", "app2");
    assertThat(
            mark("app/.claude/skills/notes").isOwnWork(scratch.resolve("app/.claude/skills/notes")))
        .isTrue();
  }

  @Test
  void oneCommandFileCanBeOwnWorkButNotASkillsEntry() throws IOException {
    var dirs = new Desk(scratch).dirs;
    Path deploy = Desk.write(scratch.resolve("app/.claude/commands/deploy.md"), "");
    TrustStore store = TrustStore.EMPTY.withOwnPath(deploy, dirs);
    assertThat(store.isOwnWork(deploy)).isTrue();
    assertThat(store.isOwnWork(deploy.resolveSibling("other.md"))).isFalse();
    Path entry = Desk.write(scratch.resolve("app/notes/SKILL.md"), "");
    assertThatThrownBy(() -> store.withOwnPath(entry, dirs))
        .hasMessageContaining("neither a folder");
  }

  @Test
  void anInstalledSkillIsNeverOwnWorkEvenOnceEditedAndPinned() throws IOException {
    var desk = new Desk(scratch);
    mark("skills");
    Path notes = desk.pin(desk.skill("notes"), Pin.By.INSTALL);
    Desk.write(notes.resolve("mine.md"), "");
    desk.pin(notes);
    assertThat(desk.store.read().isOwnWork(notes)).isFalse();
    assertThatThrownBy(() -> mark("skills/notes")).hasMessageContaining("was installed");
  }
}
