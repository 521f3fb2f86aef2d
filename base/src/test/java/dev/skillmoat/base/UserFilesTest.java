package dev.skillmoat.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
  @TempDir Path scratch;

  @Test
  void replacingAFileKeepsItsLinkAndPermissions() throws IOException {
    Path real = Files.writeString(scratch.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(scratch.resolve("link"), real);
    AtomicFile.write(link, "new".getBytes(UTF_8));
    assertThat(real).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    assertThat(scratch.toFile().list()).containsExactlyInAnyOrder("real", "link");
  }

  @Test
  void aFailedWriteSaysWhyAndLeavesNoDraft() throws IOException {
    Path folder = Files.createDirectories(scratch.resolve("folder/child")).getParent();
    assertThatThrownBy(() -> AtomicFile.write(folder, new byte[1]))
        .hasMessage("cannot write " + folder + ": is a directory");
    assertThat(scratch.toFile().list()).containsExactly("folder");
  }

  @Test
  void aPipeIsWrittenToAndStaysAPipe() throws Exception {
    Path pipe = scratch.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();
    AtomicFile.write(pipe, "report".getBytes(UTF_8));
    assertThat(Files.isRegularFile(pipe)).isFalse();
    assertThat(reader.getInputStream()).hasContent("report");
  }

  @Test
  void foldersFollowHomeAndAbsoluteXdgVariables() {
    UserDirs dirs =
        UserDirs.from(Map.of("HOME", "/h", "XDG_CACHE_HOME", "/c", "XDG_CONFIG_HOME", "project"));
    assertThat(dirs.cache()).hasToString("/c/skillmoat");
    assertThat(dirs.config()).hasToString("/h/.config/skillmoat");
  }
}
