package dev.skillmoat.base;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from outside. Without it the test skips by name, or under CI fails. */
public final class Needs {
  private Needs() {}

  /** A program on the path, where scripts/test puts those that it installs. */
  public static Path program(String name) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(":", -1))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    that(found.isPresent(), name + " on the path");
    return found.orElseThrow();
  }

  /** A file or folder among the public test vectors. */
  public static Path vectors(String name) {
    Path path = Path.of(System.getenv().getOrDefault("SKILLMOAT_VECTORS", "/nonexistent"), name);
    that(Files.exists(path), name + " under SKILLMOAT_VECTORS");
    return path;
  }

  public static void that(boolean present, String what) {
    if (!present && "true".equals(System.getenv("CI"))) {
      throw new AssertionError("this test needs " + what);
    }
    Assumptions.assumeTrue(present, "this test needs " + what);
  }

  /** The top folder of the checkout. */
  public static Path checkout() {
    return Path.of(System.getProperty("skillmoat.root"));
  }
}
