package dev.skillmoat.skill;

import static dev.skillmoat.skill.Samples.NOTES;
import static dev.skillmoat.skill.Samples.paths;
import static dev.skillmoat.skill.Samples.shell;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackingTest {
  private static final List<SkillFile> FILES =
      List.of(
          SkillFile.of("SKILL.md", NOTES),
          SkillFile.executable("bin/run", "#!/bin/sh\n".getBytes(UTF_8)),
          SkillFile.of("é".repeat(70) + "/" + "n".repeat(100), "x".repeat(512)),
          SkillFile.link("scripts", "bin/"),
          SkillFile.of("skill.manifest.json", "{}"),
          SkillFile.of(".DS_Store", "litter"),
          SkillFile.of(".git/hooks/post-merge", "hidden"));
  private static final Skill SKILL = Skill.of("notes", FILES);

  @TempDir Path scratch;

  @Test
  void tarUnpacksThePackedSkill() throws Exception {
    Files.write(scratch.resolve("a.tgz"), SKILL.pack());
    shell(scratch, "mkdir out; tar xzf a.tgz -C out");
    assertShipped(Skill.read(scratch.resolve("out")));
    assertShipped(Skill.read(scratch.resolve("a.tgz")));
  }

  @Test
  void theSameFilesPackToTheSameBytes() {
    SKILL.writeTo(scratch);
    assertThat(Skill.read(scratch).pack())
        .isEqualTo(Skill.of("elsewhere", FILES.reversed()).pack());
  }

  @Test
  void writingGivesTheSameSkillAndReplacesNothing() {
    SKILL.writeTo(scratch.resolve("new/notes"));
    assertShipped(Skill.read(scratch.resolve("new/notes")));
    assertThatThrownBy(() -> SKILL.writeTo(scratch)).hasMessageEndingWith("is not empty");
  }

  @Test
  void anUnsoundSkillIsNeitherPackedNorWritten() throws IOException {
    Skill skill =
        Skill.of("bad", List.of(SkillFile.link("out", ".."), SkillFile.of("out/x", "planted")));
    assertThatThrownBy(skill::pack).hasMessageStartingWith("bad: out");
    assertThatThrownBy(() -> skill.writeTo(scratch.resolve("a"))).hasMessageStartingWith("bad: ");
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void saysWhatUstarOrTheIndexCannotTake() {
    assertThat(SKILL.unfitForIndex()).contains("scripts is a link");
    assertThat(Skill.ofText("a", NOTES).unfitForIndex()).isEmpty();
    assertThatThrownBy(Skill.of("a", List.of(SkillFile.of("n".repeat(101), "")))::pack)
        .hasMessageContaining("too long for a ustar archive");
  }

  private static void assertShipped(Skill copy) {
    assertThat(copy.requireSound().digest()).isEqualTo(SKILL.digest());
    assertThat(paths(copy.uncovered())).containsExactly("skill.manifest.json");
    assertThat(copy.files())
        .filteredOn(SkillFile::isExecutable)
        .map(SkillFile::path)
        .containsExactly("bin/run");
  }
}
