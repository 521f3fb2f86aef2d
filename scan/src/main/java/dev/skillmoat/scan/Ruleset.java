package dev.skillmoat.scan;

import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Skill;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Names this build of the scanner by a checksum of its own code, so that it cannot go stale. */
final class Ruleset {
  static final String ID = checksum();

  private Ruleset() {}

  // Two checksums rather than a hash: the guard asks on every load, before the JIT has warmed up.
  private static String checksum() {
    var first = new CRC32();
    var second = new CRC32C();
    try {
      for (Class<?> ofModule : List.of(Ruleset.class, Skill.class, Text.class)) {
        URL code = ofModule.getProtectionDomain().getCodeSource().getLocation();
        for (Path file : filesAt(Path.of(code.toURI()))) {
          byte[] bytes = Files.readAllBytes(file);
          first.update(bytes);
          second.update(bytes);
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("the scanner cannot read its own code", e);
    }
    return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
  }

  private static List<Path> filesAt(Path jarOrFolder) throws IOException {
    if (!Files.isDirectory(jarOrFolder)) {
      return List.of(jarOrFolder);
    }
    try (Stream<Path> files = Files.walk(jarOrFolder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
