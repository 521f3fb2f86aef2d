package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxPolicyTest {
  private Trial trial;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    trial = new Trial(scratch);
  }

  @Test
  void theTiersDifferInFolderAndNetwork() {
    SandboxPolicy wide = trial.policy(Tier.WIDE, "true");
    assertThat(wide.startFolder()).isEqualTo(trial.project);
    assertThat(wide.writable()).containsExactly(trial.project);
    assertThat(wide.network()).isEqualTo(Network.OPEN);
    SandboxPolicy narrow = trial.policy(Tier.NARROW, "true");
    assertThat(narrow.startFolder()).isEqualTo(trial.skill);
    assertThat(narrow.writable()).isEmpty();
    assertThat(narrow.network()).isEqualTo(Network.NONE);
  }

  @Test
  void someFoldersAreNotMountedAndTheUserIsTold() throws IOException {
    trial.environment.put("XDG_CONFIG_HOME", trial.root + "/settings");
    Path linkToHome = Files.createSymbolicLink(trial.project.resolve("up"), trial.home);
    for (Path folder :
        List.of(
            trial.root,
            linkToHome,
            trial.home.resolve(".cache"),
            trial.root.resolve("settings/skillmoat/keys"),
            Path.of("/usr/bin"),
            Path.of("/etc"))) {
      trial.folder = folder;
      SandboxPolicy policy = trial.policy(Tier.WIDE, "true");
      assertThat(policy.writable()).as("%s", folder).isEmpty();
      assertThat(policy.startFolder()).isEqualTo(trial.skill);
      assertThat(policy.notes()).singleElement().asString().contains("is not mounted, as it");
    }
  }

  @Test
  void aCallerInsideASkillFolderOrGitCanOnlyRead() throws IOException {
    for (String inside : List.of(".claude/skills/other/SKILL.md", ".git/hooks/x")) {
      trial.folder = trial.file("home/project/" + inside, "").getParent();
      assertThat(trial.policy(Tier.WIDE, "true").writable()).isEmpty();
      assertThat(trial.policy(Tier.WIDE, "true").readable()).containsExactly(trial.folder);
    }
    trial.folder = trial.file("home/project/.claude/worktrees/a/.git", "gitdir: x").getParent();
    assertThat(trial.policy(Tier.WIDE, "true").writable()).containsExactly(trial.folder);
  }

  @Test
  void everyAgentsSkillFolderStaysReadOnly() throws IOException {
    for (Agent agent : Agent.values()) {
      for (Path folder : agent.projectFolders(trial.project)) {
        Files.createDirectories(folder);
        assertThat(trial.policy(Tier.WIDE, "true").readOnly()).anyMatch(folder::startsWith);
      }
    }
  }

  @Test
  void grantsThatCannotBeHonouredAreRefused() {
    trial.write.add(trial.home);
    assertRefused("it overlaps Skillmoat's own folders");
    trial.write.set(0, trial.skill);
    assertRefused("a skill's own files are always read-only");
    trial.write.set(0, trial.root.resolve("missing"));
    assertRefused("missing: no such file or folder");
    trial.write.clear();
    trial.variables.add("UNSET");
    assertRefused("\"UNSET\": it is not set");
  }

  @Test
  void aPersonalBinFolderShowsOnlyTheProgram() throws IOException {
    Path program = trial.file("home/.local/bin/python3", "#!/bin/sh\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    trial.file("home/.local/lib/x", "");
    trial.file("home/.local/share/keyrings/login", Trial.SECRET);
    trial.environment.put("PATH", ".:" + program.getParent());
    SandboxPolicy policy = trial.policy(Tier.NARROW, "true");
    assertThat(policy.interpreters()).containsExactly(program);
    assertThat(policy.environment().get("PATH")).startsWith(program.getParent() + ":");
  }

  @Test
  void pyenvGivesTheVersionThatTheCallersFolderAsksFor() throws IOException {
    for (String program :
        List.of("shims/python", "versions/1/bin/python", "versions/2/bin/python")) {
      assertThat(trial.file("home/.pyenv/" + program, "").toFile().setExecutable(true)).isTrue();
    }
    trial.file("home/.pyenv/version", "1\n");
    trial.environment.put("PATH", trial.home + "/.pyenv/shims");
    assertThat(trial.policy(Tier.NARROW, "python").environment().get("PATH"))
        .startsWith(trial.home + "/.pyenv/versions/1/bin:");
    trial.file("home/project/.python-version", "\uFEFF2\r\n");
    assertThat(trial.policy(Tier.NARROW, "python").environment().get("PATH"))
        .startsWith(trial.home + "/.pyenv/versions/2/bin:");
    trial.file("home/project/.python-version", "../../.ssh");
    assertThat(trial.policy(Tier.NARROW, "python").environment().get("PATH"))
        .startsWith(trial.home + "/.pyenv/shims:");
  }

  @Test
  void aPlaceholderStaysUntilTheLastRunThatNeedsItEnds() throws IOException {
    Path settings = trial.project.resolve(".claude");
    Path used = trial.project.resolve(".vscode");
    try (var _ = new RunFolder(trial.caller(), List.of(settings, used))) {
      new RunFolder(trial.caller(), List.of(settings)).close();
      assertThat(settings).isEmptyDirectory();
      Files.writeString(used.resolve("settings.json"), "saved by the user meanwhile");
    }
    assertThat(settings).doesNotExist();
    assertThat(used.resolve("settings.json")).exists();
  }

  private void assertRefused(String reason) {
    assertThatThrownBy(() -> trial.policy(Tier.WIDE, "true")).hasMessageContaining(reason);
  }
}
