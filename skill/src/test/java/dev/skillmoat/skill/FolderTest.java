package dev.skillmoat.skill;

import static dev.skillmoat.skill.Samples.NOTES;
import static dev.skillmoat.skill.Samples.paths;
import static dev.skillmoat.skill.Samples.problems;
import static dev.skillmoat.skill.Samples.shell;
import static dev.skillmoat.skill.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTest {
  @TempDir Path scratch;
  private Path folder;

  @BeforeEach
  void makeSkill() throws IOException {
    folder = write(scratch.resolve("my notes"), "SKILL.md", NOTES);
  }

  @Test
  void sha256sumReproducesTheDigest() throws Exception {
    Needs.program("sha256sum");
    // The last two sort one way by UTF-16 and the other by UTF-8.
    write(folder, ".env", "", "a/b", "1", "a.b", "2", "café x", "3", "\uFF21", "4", "😀", "5");
    String listing =
        "find . -type f | cut -c3- | LC_ALL=C sort | tr '\\n' '\\0' | xargs -0 sha256sum";
    assertThat(Skill.read(folder).digest())
        .isEqualTo("sha256:" + shell(folder, listing + " | sha256sum").substring(0, 64));
  }

  @Test
  void theDigestIgnoresModesLitterSignaturesAndTheFormOfAccents() throws Exception {
    Path twin = write(scratch.resolve("twin"), "SKILL.md", NOTES, "caf\u00e9", "x");
    write(folder, "cafe\u0301", "x", "a/.DS_Store", "y", "skill.oms.sig", "z", ".git/config", "");
    shell(folder, "chmod +x SKILL.md");
    assertThat(Skill.read(folder).digest()).isEqualTo(Skill.read(twin).digest());
  }

  @Test
  void aLinkNeverHasTheDigestOfAFile() {
    assertThat(Skill.of("a", List.of(SkillFile.link("x", "y"))).digest())
        .isNotEqualTo(Skill.of("a", List.of(SkillFile.of("x", "y"))).digest());
  }

  @Test
  void ofGitOnlyWhatCouldHideSomethingIsRead() throws Exception {
    Needs.program("git");
    shell(folder, "git init -q; git add .; git -c user.name=a -c user.email=a@b commit -qm x");
    write(folder, ".git/hooks/post-merge", "x", ".git/objects/run.sh", "x", "lib/.git/HEAD", "x");
    Skill skill = Skill.read(folder);
    assertThat(paths(skill.uncovered()))
        .containsExactly(".git/config", ".git/hooks/post-merge", ".git/objects/run.sh");
    assertThat(paths(skill.files())).containsExactly("SKILL.md", "lib/.git/HEAD");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ln -s /etc/passwd x                      | ESCAPES x: the link to /etc/passwd leaves the skill
          ln -s ../secret x                        | ESCAPES x: the link to ../secret leaves the skill
          ln -s '../my notes/SKILL.md' x           | ESCAPES x:
          mkdir a; ln -s .. a/up; ln -s a/up/.. x  | ESCAPES x: the link to a/up/.. leaves the skill
          mkdir a; ln -s .. a/up; ln -s A/UP/.. x  | ESCAPES x:
          ln -s x x                                | ESCAPES x: the link to x leaves the skill or never ends
          ln -s .git/payload x                     | ESCAPES x: the link to .git/payload leads to a file that the digest
          ln -s .DS_Store x                        | ESCAPES x: the link to .DS_Store leads to a file that the digest
          mkfifo x                                 | UNREAD x: not read: it is a FIFO, socket or device
          touch $'a\\e[2Jb'                        | the name has a control character
          touch 'a\\b'                             | the name has a backslash
          touch $'a\\xff'                          | the name is not valid UTF-8
          touch a A                                | BAD_NAME a: the name collides with A
          touch $'e\\xcc\\x81' $'\\xc3\\xa9'       | BAD_NAME é: two files have this name
          mkdir lib LIB; touch lib/a LIB/b         | BAD_NAME lib/a: the folder lib/ collides with LIB/
          mkdir .GIT; touch .GIT/config            | the name collides with .git
          mkdir -p $(printf 'd/%.0s' {1..33})      | folders nest more than 32 deep
          """)
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void namesTheOneProblemAndStillReadsTheRest(String script, String problem) throws Exception {
    write(scratch, "secret", "not for skills");
    shell(folder, script);
    Skill skill = Skill.read(folder);
    assertThat(problems(skill)).singleElement().asString().contains(problem);
    assertThat(skill.name()).isEqualTo("notes");
    assertThat(skill.files()).noneMatch(file -> file.text().contains("not for skills"));
    assertThatThrownBy(skill::requireSound)
        .hasMessageEndingWith(skill.problems().getFirst().message());
  }

  @Test
  void linksThatStayInsideAreSoundAndTheEntryMayBeOne() throws Exception {
    shell(folder, "mkdir d; mv SKILL.md d/real.md; ln -s d/ docs; ln -s docs/real.md skill.md");
    Skill skill = Skill.read(folder).requireSound();
    assertThat(paths(skill.files())).containsExactly("d/real.md", "docs", "skill.md");
    assertThat(skill.name()).isEqualTo("notes");
  }

  @Test
  void aFileThatCannotBeReadCostsNoOtherFile() throws Exception {
    // Permissions do not stop root, so the file is swapped between listing and reading.
    write(folder, "a.md", "x");
    Item listed = DiskItem.behind(folder).children().getLast();
    shell(folder, "rm a.md; mkfifo a.md");
    assertThatThrownBy(() -> listed.read("a.md")).hasMessageContaining("changed while");

    Item gone = DiskItem.behind(write(scratch.resolve("gone"), "SKILL.md", NOTES));
    shell(scratch, "rm -r gone");
    assertThat(problems(SkillReader.read(gone, "gone", List.of())))
        .containsExactly("UNREAD not read: no such file or folder");
  }

  @Test
  void aSkillPastTheSizeLimitIsOnlySampled() throws IOException {
    try (var sparse = new RandomAccessFile(folder.resolve("A.bin").toFile(), "rw")) {
      sparse.setLength(Limits.EXPANDED_BYTES);
    }
    Skill skill = Skill.read(folder);
    assertThat(problems(skill)).containsExactly("OVER_LIMIT the skill is larger than 256 MiB");
    assertThat(paths(skill.files())).containsExactly("SKILL.md");
  }

  @Test
  void paddingWithFilesDoesNotHideTheEntry() {
    List<SkillFile> files = new ArrayList<>(List.of(SkillFile.of("SKILL.md", NOTES)));
    while (files.size() < Limits.FILES) {
      files.add(SkillFile.of("0" + files.size(), ""));
    }
    assertThat(Skill.of("full", files).requireSound().files()).hasSize(Limits.FILES);
    files.add(SkillFile.of("one more", ""));
    Skill skill = Skill.of("padded", files);
    assertThat(problems(skill)).containsExactly("OVER_LIMIT the skill has more than 10000 files");
    assertThat(skill.name()).isEqualTo("notes");
  }

  @Test
  void aSkillWithNoNameTakesItsFoldersHoweverThatWasTyped() throws IOException {
    write(folder, "SKILL.md", "No frontmatter.");
    assertThat(Skill.read(folder.resolve(".")).name()).isEqualTo("my notes");
    assertThat(Skill.read(folder.resolve("SKILL.md")).name()).isEqualTo("my notes");
    Path zip = Files.write(scratch.resolve("tidy.zip"), Samples.zip("SKILL.md", "Tidy up."));
    assertThat(Skill.read(zip).name()).isEqualTo("tidy");
  }

  @Test
  void aMissingPathIsNamed() {
    assertThatThrownBy(() -> Skill.read(scratch.resolve("nothing")))
        .hasMessage("cannot read " + scratch + "/nothing: no such file or folder");
  }
}
