package dev.skillmoat.trust.store;

import dev.skillmoat.base.AtomicFile;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The store on disk. Readers take no lock: they see the old file or the new. */
public record StoreFile(Path path) {

  /** {@code ~/.config/skillmoat/trust.json}. */
  public static StoreFile of(UserDirs dirs) {
    return new StoreFile(dirs.config().resolve("trust.json"));
  }

  public TrustStore read() {
    if (Files.notExists(path, LinkOption.NOFOLLOW_LINKS)) {
      return TrustStore.EMPTY;
    }
    try {
      return StoreFormat.parse(Json.read(path));
    } catch (SkillmoatException e) {
      throw new SkillmoatException(
          e.getMessage(),
          e.hint().isEmpty()
              ? "mend the trust store or move it away; it was left as it is"
              : e.hint());
    }
  }

  /** Changes the newest contents, while no other thread or process can, and gives the result. */
  public TrustStore update(UnaryOperator<TrustStore> change) {
    Path real = RealPath.of(path);
    // A file lock belongs to the whole process, so threads need their own.
    synchronized (StoreFile.class) {
      try {
        Files.createDirectories(Objects.requireNonNullElse(real.getParent(), real));
        Path lockFile = real.resolveSibling(real.getFileName() + ".lock");
        try (var lock =
                FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            var _ = lock.lock()) {
          TrustStore changed = change.apply(read());
          AtomicFile.write(path, Json.pretty(changed.toJson()));
          return changed;
        }
      } catch (IOException e) {
        throw SkillmoatException.cannot("write " + path, e);
      }
    }
  }
}
