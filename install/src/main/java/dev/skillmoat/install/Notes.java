package dev.skillmoat.install;

import static java.util.Objects.requireNonNull;

import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.install.disk.Scope;
import dev.skillmoat.install.lock.LockEntry;
import dev.skillmoat.install.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What only this machine knows, and no lock file can claim. Each fact is an empty file, named for
 * its hash, in a folder named for the format's version.
 */
record Notes(UserDirs dirs, Scope scope) {
  void keepTyped(Source source) {
    set(place(source), true);
    set(whole(source), true);
  }

  /** Whether the user has installed from this location by typing it, so that it may be private. */
  boolean isOwnPlace(Source source) {
    return Files.exists(place(source));
  }

  /** Whether they typed this very ref and path: anyone can put a ref in a public repository. */
  boolean wasTyped(Source source) {
    return Files.exists(whole(source));
  }

  void keepWritten(Path folder, String digest, boolean written) {
    set(file("wrote", digest + folder), written);
  }

  /** Whether an install put these bytes there. A pin cannot say: other commands make pins too. */
  boolean wrote(Path folder, String digest) {
    return Files.exists(file("wrote", digest + folder));
  }

  void keepYanked(LockEntry entry, boolean yanked) {
    set(yank(entry), yanked);
  }

  /** Whether the last update found the entry's version yanked. */
  boolean isYanked(LockEntry entry) {
    return entry.source().kind() == Source.Kind.REGISTRY && Files.exists(yank(entry));
  }

  private Path place(Source source) {
    return file("place", scope.absolute(source).withoutSecrets().location());
  }

  private Path whole(Source source) {
    return file("typed", source.kind() + " " + scope.absolute(source.unwrapped()));
  }

  private Path yank(LockEntry entry) {
    return file("yanked", entry.lockedSource().toString());
  }

  private Path file(String kind, String subject) {
    return dirs.state().resolve("install-1").resolve(kind + "-" + Sha256.hex(subject));
  }

  private static void set(Path file, boolean holds) {
    try {
      if (!holds) {
        Files.deleteIfExists(file);
      } else if (!Files.exists(file)) {
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(file, new byte[0]);
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("write " + file, e);
    }
  }
}
