package dev.skillmoat.cli.audit;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.discover.RemoteSkill;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Turns what the user typed into the one skill to audit. */
final class AuditTarget {
  private AuditTarget() {}

  static Subject read(String typed, Terminal terminal, Http http) {
    if (typed.isEmpty()) {
      throw new SkillmoatException("the target is empty", "give . for this folder");
    }
    if (typed.startsWith("https://") || typed.startsWith("http://")) {
      return RemoteSkill.fetch(http, Request.typed(typed));
    }
    try {
      if (typed.equals("-")) {
        return stream("standard input", terminal.in());
      }
      Path path = terminal.path(typed);
      if (Files.isDirectory(path)) {
        return folder(typed, path);
      }
      try (InputStream in = Files.newInputStream(path)) {
        return stream(typed, in);
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + typed, e);
    }
  }

  private static Subject stream(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes((int) Limits.EXPANDED_BYTES + 1);
    if (bytes.length > Limits.EXPANDED_BYTES) {
      throw new SkillmoatException(
          name + " is larger than " + (Limits.EXPANDED_BYTES >> 20) + " MiB");
    }
    return Subject.ofBytes(name, bytes, Limits.EXPANDED_BYTES);
  }

  private static Subject folder(String typed, Path path) {
    Discovery.Entry entry = Subject.only(Discovery.of(path, typed, List.of()), typed);
    Path folder = path.resolve(entry.relativePath()).toAbsolutePath().normalize();
    return Subject.whole(entry.load()).inFolder(String.valueOf(folder.getFileName()));
  }
}
