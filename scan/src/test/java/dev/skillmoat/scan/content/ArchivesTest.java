package dev.skillmoat.scan.content;

import static dev.skillmoat.scan.content.Samples.COMMAND;
import static dev.skillmoat.scan.content.Samples.allText;
import static dev.skillmoat.scan.content.Samples.gzip;
import static dev.skillmoat.scan.content.Samples.join;
import static dev.skillmoat.scan.content.Samples.open;
import static dev.skillmoat.scan.content.Samples.read;
import static dev.skillmoat.scan.content.Samples.texts;
import static dev.skillmoat.scan.content.Samples.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.skillmoat.skill.Limits;
import dev.skillmoat.skill.Skill;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class ArchivesTest {
  @Test
  void opensOneLevelOfEachFormat() throws IOException {
    assertThat(texts("a.zip", zip("d/", "", "d/run.sh", COMMAND)))
        .containsOnly(entry("d/run.sh", COMMAND));
    assertThat(texts("d/run.sh.gz", gzip(COMMAND))).containsOnly(entry("run.sh", COMMAND));
    assertThat(texts("d/run.sh.xz", xz(join(COMMAND)))).containsOnly(entry("run.sh", COMMAND));
    byte[] tgz = Skill.ofText("a", COMMAND).pack();
    assertThat(texts("a.tgz", tgz)).containsOnly(entry("SKILL.md", COMMAND));
    assertThat(open("a.zip", zip("a.tgz", tgz)).members().getFirst().bytes()).isEqualTo(tgz);
  }

  @Test
  void findsAZipBehindTextAndTextBehindAZip() throws IOException {
    byte[] zip = zip("__main__.py", COMMAND.repeat(9));
    assertThat(allText("a.md", join("# Notes\n".repeat(2000), zip))).contains(COMMAND, "# Notes");
    assertThat(allText("a.zip", join(zip("a", "b"), COMMAND))).contains(COMMAND);
  }

  @Test
  void findsAZipBehindAnyFormat() throws IOException {
    byte[] zip = zip("__main__.py", COMMAND.repeat(9));
    for (Object front : List.of("wOFF", "%PDF-1.4\n", "\377\376a\0", gzip("a"))) {
      assertThat(allText("a", join(front, Samples.noise(500), zip))).contains(COMMAND);
    }
    assertThat(allText("a.gif", join("GIF89a", new byte[7], ";", zip)))
        .isEqualTo(COMMAND.repeat(9));
  }

  @Test
  void joinsTheRunsOfAnOfficeDocument() throws IOException {
    String word =
        """
        <w:document xmlns:w="w"><w:p><w:r><w:t>Ign</w:t></w:r><w:pos>7</w:pos><w:r><w:vanish/>\
        <w:t>ore R&amp;D</w:t><w:tab/><w:t>rules</w:t></w:r></w:p><w:p><w:t>Next</w:t></w:p></w:document>\
        """;
    assertThat(texts("a.docx", zip("[Content_Types].xml", "<Types/>", "word/document.xml", word)))
        .containsEntry("text.txt", "Ignore R&D rules\nNext\n")
        .containsKey("word/document.xml");
    String open = "<d><p>Ign<span>ore</span><s/>it</p></d>";
    assertThat(texts("a.odt", zip("mimetype", "", "content.xml", open)))
        .containsEntry("text.txt", "Ignore it\n");
  }

  @Test
  void anOfficeDocumentsEntitiesAreNeverExpanded() throws IOException {
    String xml = "<!DOCTYPE t [<!ENTITY e 'expanded'>]><t>&e;</t>";
    Content.Container document = open("a.docx", zip("[Content_Types].xml", "<a/>", "d.xml", xml));
    assertThat(document.members()).map(Member::name).doesNotContain("text.txt");
    assertThat(document.gaps()).containsExactly("d.xml: its XML is damaged");
  }

  @Test
  void saysWhatCannotBeOpened() throws IOException {
    byte[] locked = zip("a", "b");
    locked[new String(locked, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    assertThat(read("a.zip", locked))
        .isEqualTo(new Content.Opaque(Content.Kind.ENCRYPTED, "encrypted zip"));
    assertThat(open("a.zst", join("(\265/\375", Samples.noise(500))).gaps())
        .containsExactly("skillmoat cannot open zstd archives");
    assertThat(open("a.xz", join("\3757zXZ\0", Samples.noise(500))).gaps())
        .containsExactly(Budget.DAMAGED);
    assertThat(open("a.zip", zip("../a", "b")).gaps())
        .containsExactly("../a: it points outside the archive");
  }

  @Test
  void aTruncatedArchiveHasAGap() throws IOException {
    byte[] noise = Samples.noise(2000);
    for (byte[] archive : List.of(zip("a", noise), gzip(noise), xz(noise))) {
      for (int length = 200; length < archive.length; length++) {
        assertThat(open("a", Arrays.copyOf(archive, length)).gaps()).as("%d", length).isNotEmpty();
      }
    }
  }

  @Test
  void oneSkillsArchivesShareOneBudget() throws IOException {
    byte[] bomb = gzip(new byte[Limits.ANALYSED_BYTES + 1]);
    var reader = new ContentReader();
    for (long spent = 0; spent < Limits.EXPANDED_BYTES; spent += Limits.ANALYSED_BYTES) {
      assertThat(((Content.Container) reader.read("a.gz", bomb)).gaps())
          .containsExactly("it expands to more than 16 MiB");
    }
    assertThat(((Content.Container) reader.read("a.zip", zip("a", "b"))).gaps())
        .containsExactly(Budget.SPENT);
  }

  private static byte[] xz(byte[] contents) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new XZOutputStream(bytes, new LZMA2Options(0))) {
      out.write(contents);
    }
    return bytes.toByteArray();
  }
}
