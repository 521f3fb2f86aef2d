package dev.skillmoat.skill;

import static dev.skillmoat.skill.Samples.NOTES;
import static dev.skillmoat.skill.Samples.paths;
import static dev.skillmoat.skill.Samples.shell;
import static dev.skillmoat.skill.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
  private static final String[] TREE =
      Stream.of(
              ".claude/commands/ship.md",
              ".claude/notes.txt",
              ".claude/settings.json",
              ".claude/skills/tidy/skill.md",
              ".mcp.json",
              "README.md",
              "kit/.claude-plugin/plugin.json",
              "kit/bin/hook.sh",
              "kit/skills/outer/SKILL.md",
              "kit/skills/outer/inner/SKILL.md",
              "kit/skills/outer/node_modules/a.js",
              "src/commands/main.go")
          .flatMap(path -> Stream.of(path, "x"))
          .toArray(String[]::new);

  @TempDir Path scratch;

  @Test
  void findsTheSameEntriesOnDiskAndInAnArchive() throws IOException {
    Discovery onDisk = Discovery.of(write(scratch, TREE), "repo/", List.of());
    assertThat(describe(onDisk))
        .containsExactly(
            "AGENT_FILES repo [.claude/commands/ship.md, .claude/settings.json, .mcp.json]",
            "SKILL repo/.claude/skills/tidy [skill.md]",
            "PLUGIN repo/kit [.claude-plugin/plugin.json, bin/hook.sh]",
            "SKILL repo/kit/skills/outer [SKILL.md, inner/SKILL.md, node_modules/a.js]",
            "SKILL repo/kit/skills/outer/inner [SKILL.md]");
    assertThat(onDisk.entries()).allMatch(entry -> entry.size() == entry.load().size());
    assertThat(onDisk.looseFiles()).isEqualTo(3);

    Discovery zipped = Discovery.ofBytes("repo", Samples.zip(TREE), 1 << 20, List.of());
    assertThat(describe(zipped)).map(line -> line.replace("!", "")).isEqualTo(describe(onDisk));
    assertThat(zipped.looseFiles()).isEqualTo(3);
  }

  @Test
  void aWideTreeIsFoundWholeAndInOrder() throws IOException {
    List<String> expected = new ArrayList<>();
    for (int i = 100; i < 300; i++) {
      write(scratch, i + "/a/SKILL.md", "x", i + "/a/skip.txt", "x", i + "/loose.txt", "x");
      expected.add(i + "/a");
    }
    Discovery found = Discovery.of(scratch, ".", List.of("skip.txt"));
    assertThat(found.entries()).map(Discovery.Entry::path).isEqualTo(expected);
    assertThat(found.excluded())
        .isEqualTo(expected.stream().map(path -> path + "/skip.txt").toList());
    assertThat(found.entries()).allMatch(entry -> entry.load().files().size() == 1);
    assertThat(found.looseFiles()).isEqualTo(200);
  }

  @Test
  void copiesShareTheirBytesAndFilesThatOnlyLookAlikeDoNot() throws IOException {
    String licence = "free ".repeat(1000);
    for (String name : List.of("a", "b", "c", "d")) {
      write(
          scratch,
          name + "/SKILL.md",
          "x",
          name + "/LICENSE",
          name.equals("d") ? licence.replace('f', 't') : licence);
    }
    List<Skill> skills =
        Discovery.of(scratch, ".", List.of()).entries().stream()
            .map(Discovery.Entry::load)
            .toList();
    assertThat(skills.get(2).files().getFirst().bytes())
        .isSameAs(skills.get(1).files().getFirst().bytes());
    assertThat(skills)
        .allMatch(
            skill -> skill.digest().equals(Skill.read(scratch.resolve(skill.location())).digest()));
    assertThat(skills.get(3).digest()).isNotEqualTo(skills.get(2).digest());
  }

  @Test
  void excludedPathsAreReportedAndNotRead() throws IOException {
    List<String> globs = List.of("node_modules", "**/inner/**", "repo/.claude/", "./kit/bin/*.sh");
    Discovery found = Discovery.of(write(scratch, TREE), "repo", globs);
    assertThat(found.excluded())
        .containsExactly(
            "repo/.claude",
            "repo/kit/bin/hook.sh",
            "repo/kit/skills/outer/inner",
            "repo/kit/skills/outer/node_modules");
    assertThat(describe(found))
        .containsExactly(
            "AGENT_FILES repo [.mcp.json]",
            "PLUGIN repo/kit [.claude-plugin/plugin.json]",
            "SKILL repo/kit/skills/outer [SKILL.md]");
    assertThatThrownBy(() -> Discovery.of(scratch, ".", List.of("[a")))
        .hasMessage("not a valid glob: [a");
  }

  @Test
  void followsLinksToSkillsOnceAndNoOthers() throws Exception {
    write(scratch, "store/a/SKILL.md", "", "store/b/SKILL.md", "", "tree/real/SKILL.md", "");
    shell(
        scratch.resolve("tree"),
        """
        ln -s ../store/a linked; ln -s real alias; ln -s ../store skills
        ln -s . loop; ln -s nowhere broken; ln -s ../../store/b real/out
        """);
    Discovery found = Discovery.of(scratch.resolve("tree"), ".", List.of());
    assertThat(describe(found))
        .containsExactly(
            "SKILL linked [SKILL.md]", "SKILL real [SKILL.md, out]", "SKILL skills/b [SKILL.md]");
    assertThat(found.looseFiles()).isEqualTo(2);
  }

  @Test
  void anAgentsFilesIncludeWhatTheyLinkTo() throws Exception {
    write(scratch, ".claude/settings.json", "", "docs/prompts/ship.md", "", "docs/other.md", "");
    shell(scratch, "ln -s ../docs/prompts .claude/commands");
    assertThat(describe(Discovery.of(scratch, ".", List.of())))
        .containsExactly(
            "AGENT_FILES . [.claude/commands, .claude/settings.json, docs/prompts/ship.md]");
    assertThat(describe(Discovery.of(scratch.resolve(".claude"), ".claude", List.of())))
        .containsExactly("AGENT_FILES .claude [commands, settings.json]");
  }

  @Test
  void aSingleFileIsReadAloneAndItsNeighboursCounted() throws IOException {
    write(scratch, "SKILL.md", NOTES, "run.sh", "");
    Discovery found = Discovery.of(scratch.resolve("SKILL.md"), "SKILL.md", List.of());
    assertThat(describe(found)).containsExactly("FILE SKILL.md [SKILL.md]");
    assertThat(found.looseFiles()).isEqualTo(1);
  }

  @Test
  void anEmptyFolderHasNoEntriesAndAnEmptyInputOrFifoIsRefused() throws Exception {
    assertThat(Discovery.of(scratch, ".", List.of()).entries()).isEmpty();
    assertThatThrownBy(() -> Discovery.ofBytes("-", new byte[0], 1, List.of()))
        .hasMessage("no skill found in -: it is empty");
    shell(scratch, "mkfifo pipe");
    assertThatThrownBy(() -> Discovery.of(scratch.resolve("pipe"), "pipe", List.of()))
        .hasMessage("cannot read pipe: it is a FIFO, socket or device");
  }

  @Test
  void findsWhatIsInstalledForEveryAgent() throws Exception {
    write(scratch, "repo/.git/HEAD", "", "repo/.cursor/skills/above/SKILL.md", "");
    write(scratch, "repo/app/.agents/skills/shared/SKILL.md", "", "skills/outside/SKILL.md", "");
    write(scratch, "home/.codex/skills/mine/SKILL.md", "");
    write(scratch, "home/.claude/plugins/cache/kit/.claude-plugin/plugin.json", "{}");
    shell(scratch, "cd repo/app; mkdir .claude; ln -s ../.agents/skills .claude/skills");
    assertThat(
            Discovery.installed(scratch.resolve("home"), scratch.resolve("repo/app"), List.of())
                .entries())
        .map(Discovery.Entry::path)
        .containsExactly(
            ".claude/skills/shared",
            scratch + "/repo/.cursor/skills/above",
            scratch + "/home/.claude/plugins/cache/kit",
            scratch + "/home/.codex/skills/mine");
  }

  @Test
  void agentsAreNamedInFullOrInShort() {
    assertThat(Agent.named("claude")).isEqualTo(Agent.named("claude-code"));
    assertThatThrownBy(() -> Agent.named("code")).hasMessage("unknown agent: code");
  }

  private static List<String> describe(Discovery found) {
    return found.entries().stream()
        .map(entry -> entry.kind() + " " + entry.path() + " " + paths(entry.load().files()))
        .toList();
  }
}
