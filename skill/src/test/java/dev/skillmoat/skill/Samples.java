package dev.skillmoat.skill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Makes folders and archives for tests. */
final class Samples {
  static final String NOTES = "---\nname: notes\ndescription: Takes notes.\n---\nWrite it down.\n";

  private Samples() {}

  /** Writes files, from paths and texts in turn. */
  static Path write(Path folder, String... pathsAndTexts) throws IOException {
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      Path file = folder.resolve(pathsAndTexts[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, pathsAndTexts[i + 1]);
    }
    return folder;
  }

  static String shell(Path folder, String script) throws Exception {
    Process shell =
        new ProcessBuilder("bash", "-ec", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertThat(shell.waitFor()).as(output).isZero();
    return output;
  }

  static byte[] zip(String... pathsAndTexts) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipArchiveOutputStream(bytes)) {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        zip.putArchiveEntry(new ZipArchiveEntry(pathsAndTexts[i]));
        zip.write(pathsAndTexts[i + 1].getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  static byte[] tar(String... pathsAndTexts) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(bytes, UTF_8.name())) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        byte[] contents = pathsAndTexts[i + 1].getBytes(UTF_8);
        var member = new TarArchiveEntry(pathsAndTexts[i], true);
        member.setSize(contents.length);
        member.setModTime(0);
        tar.putArchiveEntry(member);
        tar.write(contents);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  static byte[] gzip(byte[] plain) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      gzip.write(plain);
    }
    return bytes.toByteArray();
  }

  static List<String> paths(List<SkillFile> files) {
    return files.stream().map(SkillFile::path).toList();
  }

  static List<String> problems(Skill skill) {
    return skill.problems().stream().map(p -> p.kind() + " " + p.message()).toList();
  }
}
