package dev.skillmoat.install.disk;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Swaps two folders in one step, which Java's own moves cannot. */
final class Exchange {
  private static final int SWAP = 2; // RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS
  private static final int NO_FOLDER = -1; // unused, since the paths are absolute
  private static final @Nullable MethodHandle RENAME = find();

  private Exchange() {}

  static void swap(Path spare, Path live) throws IOException {
    if (!swapAtOnce(spare, live)) {
      swapInSteps(spare, live);
    }
  }

  /** For file systems that cannot swap, such as NFS: for an instant there is no folder at all. */
  static void swapInSteps(Path spare, Path live) throws IOException {
    Path aside = spare.resolveSibling(spare.getFileName() + ".aside");
    Files.move(live, aside, ATOMIC_MOVE);
    try {
      Files.move(spare, live, ATOMIC_MOVE);
    } catch (IOException e) {
      Files.move(aside, live, ATOMIC_MOVE);
      throw e;
    }
    Files.move(aside, spare, ATOMIC_MOVE);
  }

  static boolean swapAtOnce(Path one, Path other) throws IOException {
    if (RENAME == null) {
      return false;
    }
    try (var arena = Arena.ofConfined()) {
      MemorySegment from = arena.allocateFrom(one.toAbsolutePath().toString());
      MemorySegment to = arena.allocateFrom(other.toAbsolutePath().toString());
      return (int) RENAME.invokeExact(NO_FOLDER, from, NO_FOLDER, to, SWAP) == 0;
    } catch (Throwable e) {
      throw new IOException(e);
    }
  }

  @SuppressWarnings("restricted")
  private static @Nullable MethodHandle find() {
    Linker linker = Linker.nativeLinker();
    var type = FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS, JAVA_INT, ADDRESS, JAVA_INT);
    return linker
        .defaultLookup()
        .find("renameat2")
        .or(() -> linker.defaultLookup().find("renameatx_np"))
        .map(function -> linker.downcallHandle(function, type))
        .orElse(null);
  }
}
