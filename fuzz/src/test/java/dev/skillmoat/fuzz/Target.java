package dev.skillmoat.fuzz;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One reader, the samples to start from, and what must hold whatever it is given. */
record Target(String name, Supplier<List<byte[]>> samples, Check<byte[]> check) {
  /** Fails by throwing anything at all. */
  interface Check<T> {
    void accept(T input) throws IOException;
  }

  /** The targets that share a JVM. */
  enum Group {
    CODE,
    TEXT,
    FILES,
    SETTINGS,
    /** The guard works on two threads, so no run of it repeats exactly. */
    GUARD;

    List<Target> targets() {
      return switch (this) {
        case CODE -> ScanTargets.code();
        case TEXT -> ScanTargets.text();
        case FILES -> FileTargets.all();
        case GUARD -> WireTargets.guard();
        case SETTINGS ->
            Stream.concat(StoredTargets.all().stream(), WireTargets.all().stream()).toList();
      };
    }
  }

  static List<Target> all() {
    return Stream.of(Group.values()).flatMap(group -> group.targets().stream()).toList();
  }

  static Target ofText(String name, Supplier<List<byte[]>> samples, Check<String> check) {
    return new Target(name, samples, bytes -> check.accept(Text.decode(bytes)));
  }

  /** What a reader gives, unless it refuses the input in the one way that it may. */
  static <T> Optional<T> accepted(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (SkillmoatException _) {
      return Optional.empty();
    }
  }

  /** The project's samples, and the files in {@code seeds/NAME}, where past failures are kept. */
  List<byte[]> seeds() {
    return Stream.concat(samples.get().stream(), Seeds.kept(name).stream()).toList();
  }
}
