package dev.skillmoat.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoreTest {
  @TempDir Path scratch;
  private Project user;

  @BeforeEach
  void start() throws IOException {
    user = new Project(scratch);
  }

  @Test
  void restoresFromTheCacheWhenTheSourceIsGone() throws IOException {
    String digest = user.skill("src/notes", "Hello.");
    user.run(0, "install src/notes --yes");
    String lock = Files.readString(user.path("skillmoat.lock"));
    Project.delete(user.path("src"));
    Project.delete(user.path(".claude"));

    assertThat(user.run(0, "install").out()).isEqualTo("installed notes in .claude/skills/notes\n");

    assertThat(user.installed("notes")).isEqualTo(digest);
    assertThat(user.path("skillmoat.lock")).hasContent(lock);
  }

  @Test
  void everythingWorksWhereNoCacheCanBeMade() throws IOException {
    user.shell.environment.put("XDG_CACHE_HOME", user.shell.write("file", "") + "/cache");
    String base = user.skill("src/base", "Base.");
    user.skill("src/notes", "Hello.", "base@" + base);
    user.run(0, "install src/notes --yes --approve " + base);
    String next = user.skill("src/notes", "Hullo.", "base@" + base);
    assertThat(user.run(0, "update --yes").out()).contains("SKILL.md", "updated notes");
    Project.delete(user.path(".claude/skills"));

    user.run(0, "install");

    assertThat(user.installed("notes")).isEqualTo(next);
    assertThat(user.loads("notes")).isTrue();
    user.run(0, "remove notes");
  }

  @Test
  void theCacheForgetsOnlyWhatNoFolderHasHeldForThreeMonths() throws IOException {
    Path cache = user.shell.home.resolve(".cache/skillmoat/skills");
    Map<String, Path> copies = new HashMap<>();
    for (String name : List.of("kept", "replaced", "old", "recent")) {
      copies.put(name, cache.resolve(user.skill("src/" + name, name).substring(7)));
    }
    user.run(0, "install src --all --yes");
    user.run(0, "remove old recent");
    for (String name : copies.keySet()) {
      Instant used = Instant.now().minus(Duration.ofDays(name.equals("recent") ? 80 : 100));
      Files.setLastModifiedTime(copies.get(name), FileTime.from(used));
    }

    user.skill("src/replaced", "Anew.");
    user.run(0, "update replaced --yes");
    user.run(0, "remove replaced");

    copies.values().removeIf(Files::notExists);
    assertThat(copies).containsOnlyKeys("kept", "replaced", "recent");
  }

  @Test
  void aClonedLockFileGrantsNoTrust() throws IOException {
    String digest = user.skill("src/notes", "Hello.");
    user.run(0, "install src/notes --yes");
    user.moveToNewMachine();

    assertThat(user.run(1, "install --yes --accept-review --force").err())
        .contains("--approve " + digest);
    assertThat(user.installed("notes")).isEmpty();
    user.run(0, "install --approve " + digest);
    assertThat(user.loads("notes")).isTrue();

    user.skill("src/notes", "Hullo.");
    assertThat(user.run(1, "update --yes").err()).contains("you did not type its source");
  }

  @Test
  void aTrustedPublishersSkillRestoresUnaskedButNotWithoutItsSignature() throws IOException {
    user.skill("src/notes", "Hello.");
    user.run(0, "keygen alice");
    user.run(0, "sign src/notes --key alice.key");
    user.run(0, "install src/notes --yes");
    user.moveToNewMachine();
    user.run(0, "trust --key alice.pub");
    user.run(0, "install");

    user.moveToNewMachine();
    user.run(0, "trust --key alice.pub");
    Files.delete(user.path("src/notes/skill.manifest.json"));
    Files.delete(user.path("src/notes/skill.sigstore.json"));
    assertThat(user.run(1, "install --yes").err()).contains("as the lock file says");
  }

  @Test
  void otherBytesAreRefusedFromTheCacheAndFromTheSource() throws IOException {
    String digest = user.skill("src/notes", "Hello.");
    user.run(0, "install src/notes --yes");
    Path cached = user.shell.home.resolve(".cache/skillmoat/skills/" + digest.substring(7));
    Files.writeString(cached.resolve("SKILL.md"), "Poisoned.");
    Project.delete(user.folder("notes"));
    String other = user.skill("src/notes", "Hullo.");

    assertThat(user.run(2, "install --approve " + other).err()).contains("not the locked bytes");

    user.skill("src/notes", "Hello.");
    user.run(0, "install");
    assertThat(Skill.read(cached).digest()).isEqualTo(digest);
  }

  @Test
  void followsTheLockFileBackToAnEarlierState() throws IOException {
    String first = user.skill("src/notes", "One.");
    user.run(0, "install src/notes --yes");
    String lock = Files.readString(user.path("skillmoat.lock"));
    user.skill("src/notes", "Two.");
    user.skill("src/extra", "Extra.");
    user.run(0, "install src --all --yes");
    user.skill(".claude/skills/mine", "Mine.");
    user.run(0, "pin .claude/skills/mine");
    user.shell.write("skillmoat.lock", lock);
    assertThat(user.run(0, "list").out()).contains("notes is stale");

    user.run(0, "install --approve " + first);

    assertThat(user.installed("notes")).isEqualTo(first);
    assertThat(user.path(".claude/skills").toFile().list()).containsOnly("notes", "mine");
  }

  @Test
  void aGitSourceIsLockedToItsCommitAndUpdatedAlongItsBranch() throws IOException {
    String repository = "../github/acme/tools";
    String first = user.skill(repository + "/skills/notes", "One.");
    git(repository, "init", "-q");
    commit(repository);
    user.run(0, "install acme/tools --yes");
    String second = user.skill(repository + "/skills/notes", "Two.");
    commit(repository);
    user.skill(repository + "/skills/notes", Project.REVIEW);
    assertThat(user.shell.run("audit", "acme/tools", "--json").out()).contains(second);
    assertThat(user.run(0, "scan acme/tools --json").out()).contains(second);
    assertThat(user.run(0, "diff .claude/skills/notes acme/tools/skills/notes").out())
        .contains("SKILL.md");
    user.moveToNewMachine();

    user.answer(0, "y\n", "install");
    assertThat(user.installed("notes")).isEqualTo(first);
    user.answer(0, "y\n", "update");
    assertThat(user.installed("notes")).isEqualTo(second);
    assertThat(user.locked().get("notes").get("commit").text()).hasSize(40);

    String commit = user.locked().get("notes").get("commit").text();
    String lock = Files.readString(user.path("skillmoat.lock"));
    user.shell.write("skillmoat.lock", lock.replace(commit, "1".repeat(40)));
    user.moveToNewMachine();
    user.run(0, "install --approve " + second);
  }

  private void commit(String repository) throws IOException {
    git(repository, "add", ".");
    git(repository, "-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-qm", "x");
  }

  private void git(String repository, String... arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of(Needs.program("git").toString()));
    words.addAll(List.of(arguments));
    Process git = new ProcessBuilder(words).directory(user.path(repository).toFile()).start();
    assertThat(git.onExit().join().exitValue()).isZero();
  }
}
