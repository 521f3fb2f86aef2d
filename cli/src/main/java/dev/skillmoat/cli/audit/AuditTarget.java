package dev.skillmoat.cli.audit;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.cli.Invocation;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.cli.install.SourceOptions;
import dev.skillmoat.skill.Discovery;
import dev.skillmoat.skill.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Turns what the user typed into the one skill to audit. */
final class AuditTarget {
  private AuditTarget() {}

  static Subject read(String typed, Invocation call) {
    Terminal terminal = call.terminal();
    if (typed.isEmpty()) {
      throw new SkillmoatException("the target is empty", "give . for this folder");
    }
    Optional<Discovery> remote =
        typed.equals("-") ? Optional.empty() : SourceOptions.fetch(call, typed, List.of());
    if (remote.isPresent()) {
      Discovery.Entry entry = Subject.only(remote.get(), "the source");
      return entry.kind() == Discovery.Kind.FILE
          ? Subject.text(entry.load().files().getFirst().bytes())
          : Subject.whole(entry.load());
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
