package dev.skillmoat.skill;

import static dev.skillmoat.skill.Samples.NOTES;
import static dev.skillmoat.skill.Samples.gzip;
import static dev.skillmoat.skill.Samples.paths;
import static dev.skillmoat.skill.Samples.problems;
import static dev.skillmoat.skill.Samples.shell;
import static dev.skillmoat.skill.Samples.tar;
import static dev.skillmoat.skill.Samples.write;
import static dev.skillmoat.skill.Samples.zip;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
  private static final String[] TWO_FILES = {"SKILL.md", NOTES, "run.sh", "echo hello\n"};

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"tar czf a -C notes .", "tar czf a notes", "tar cf a --format=pax notes"})
  void whatTarMakesHasItsFoldersDigest(String command) throws Exception {
    Path folder =
        write(scratch.resolve("notes"), "SKILL.md", NOTES, "é/" + "long".repeat(40), "text");
    shell(scratch, "ln notes/SKILL.md notes/hard; ln -s SKILL.md notes/soft; " + command);
    assertThat(Skill.read(scratch.resolve("a")).requireSound().digest())
        .isEqualTo(Skill.read(folder).digest());
  }

  @Test
  void aZipFromFinderHasItsFoldersDigest() throws IOException {
    Skill skill = read(zip("notes/", "", "notes/SKILL.md", NOTES, "__MACOSX/notes/._SKILL.md", ""));
    assertThat(skill.requireSound().digest()).isEqualTo(Skill.ofText("", NOTES).digest());
    assertThat(skill.location()).isEqualTo("upload.zip!/notes");
  }

  @Test
  void oneSkillIsRefusedWhereThereAreManyOrNone() {
    assertThatThrownBy(() -> read(zip("a/SKILL.md", "", "b/SKILL.md", "")))
        .hasMessage("upload.zip holds more than one skill: a, b");
    assertThatThrownBy(() -> read(zip("README.md", ""))).hasMessageStartingWith("no skill found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "/etc/cron.d/x", "a/../../x", "C:/x", "a/..\\..\\x"})
  void aPathThatClimbsOutTaintsEverySkill(String path) throws IOException {
    for (byte[] archive :
        List.of(zip("a/SKILL.md", NOTES, path, ""), tar("a/SKILL.md", NOTES, path, ""))) {
      assertThat(problems(read(archive)))
          .containsExactly("ESCAPES " + path + ": the path climbs out of the skill");
    }
  }

  @Test
  void bothMembersOfOneNameAreKeptForTheScan() throws IOException {
    String[] members = {"SKILL.md", "first", "./SKILL.md", "second"};
    for (byte[] archive : List.of(zip(members), gzip(tar(members)))) {
      Skill skill = read(archive);
      assertThat(skill.files()).map(SkillFile::text).containsExactlyInAnyOrder("first", "second");
      assertThat(problems(skill)).containsExactly("BAD_NAME SKILL.md: two files have this name");
    }
  }

  @Test
  void aBombStopsAtTheCallersLimit() throws IOException {
    String[] members = {"SKILL.md", NOTES, "zeros", "\0".repeat(11 << 20)};
    for (byte[] archive : List.of(zip(members), gzip(tar(members)))) {
      Skill skill = read(archive);
      assertThat(problems(skill))
          .containsExactly("OVER_LIMIT the archive expands to more than 10 MiB");
      assertThat(paths(skill.files())).containsExactly("SKILL.md");
    }
  }

  @Test
  void aBombInAHeaderOrInPaddingStopsToo() throws IOException {
    byte[] padded = Arrays.copyOf(tar("SKILL.md", NOTES), 20 << 20);
    byte[] header = tar("SKILL.md", NOTES, "longName", "\n".repeat(2 << 20));
    var longName = new TarArchiveEntry("longName", TarConstants.LF_GNUTYPE_LONGNAME);
    longName.setSize(2 << 20);
    byte[] block = new byte[512];
    longName.writeEntryHeader(block);
    System.arraycopy(block, 0, header, 1024, block.length);
    for (byte[] tar : List.of(padded, header)) {
      assertThat(problems(read(gzip(tar))))
          .containsExactly("OVER_LIMIT the archive has a header or padding longer than 1 MiB");
    }
  }

  @Test
  void aFalseSizeIsDamage() throws IOException {
    byte[] zip = zip(TWO_FILES);
    ByteBuffer.wrap(zip).order(LITTLE_ENDIAN).putInt(last(zip, "PK\1\2") + 24, 3);
    assertThat(problems(read(zip))).singleElement().asString().contains("not of the size");
  }

  @Test
  void aZipThatReadsTwoWaysIsUnsound() throws IOException {
    byte[] renamed = zip(TWO_FILES);
    renamed[last(renamed, "PK\3\4") + 30] = 'f';
    assertThat(problems(read(renamed))).singleElement().asString().contains("another name");

    byte[] unlisted = zip(TWO_FILES);
    unlisted[last(unlisted, "PK\1\2")] = 0;
    assertThat(problems(read(unlisted))).singleElement().asString().contains("leaves out");
  }

  @Test
  void aTarAfterTheEndOfATarIsUnsound() throws IOException {
    byte[] first = tar("SKILL.md", NOTES);
    byte[] second = tar("hidden.sh", "echo");
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    assertThat(problems(read(both)))
        .containsExactly("UNREAD not read: data after the end of the archive");
  }

  @Test
  void noTruncatedArchiveIsSound() throws IOException {
    for (byte[] archive : List.of(zip(TWO_FILES), gzip(tar(TWO_FILES)), tar(TWO_FILES))) {
      // A plain tar ends with two empty blocks, of which one is enough.
      int needed = archive[0] == 'S' ? archive.length - 512 : archive.length;
      for (int length = 0; length < needed; length++) {
        byte[] cut = Arrays.copyOf(archive, length);
        assertThatThrownBy(() -> read(cut).requireSound(), "%d bytes", length)
            .isInstanceOf(SkillmoatException.class);
      }
    }
  }

  @Test
  void randomDamageIsRefusedOrChangesNothing() throws IOException {
    var random = new Random(2);
    for (byte[] archive : List.of(zip(TWO_FILES), gzip(tar(TWO_FILES)))) {
      String digest = read(archive).digest();
      int refused = 0;
      for (int round = 0; round < 2000; round++) {
        byte[] damaged = archive.clone();
        for (int n = random.nextInt(3); n >= 0; n--) {
          damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
        }
        try {
          assertThat(read(damaged).requireSound().digest()).as("round %d", round).isEqualTo(digest);
        } catch (SkillmoatException _) {
          refused++;
        }
      }
      assertThat(refused).isGreaterThan(1000);
    }
  }

  @Test
  void aFileNamedAsAnArchiveIsNeverTakenForText() {
    assertThatThrownBy(() -> read("<html>404</html>".getBytes(ISO_8859_1)))
        .hasMessage("cannot read upload.zip: it is not a zip, tar or tar.gz archive");
  }

  private static Skill read(byte[] archive) {
    return Skill.ofBytes("upload.zip", archive, Limits.ANONYMOUS_BYTES);
  }

  private static int last(byte[] bytes, String signature) {
    return new String(bytes, ISO_8859_1).lastIndexOf(signature);
  }
}
