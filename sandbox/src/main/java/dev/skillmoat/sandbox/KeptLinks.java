package dev.skillmoat.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The read-only paths that are links. A link cannot be mounted on, so it is put back afterwards.
 */
final class KeptLinks {
  private final Map<Path, Path> targets = new LinkedHashMap<>();

  KeptLinks(List<Path> readOnly) throws IOException {
    for (Path path : readOnly) {
      if (Files.isSymbolicLink(path)) {
        targets.put(path, Files.readSymbolicLink(path));
      }
    }
  }

  /** Puts back those that changed, moving aside what took their place, and names them. */
  List<String> restore() throws IOException {
    List<String> restored = new ArrayList<>();
    for (Map.Entry<Path, Path> kept : targets.entrySet()) {
      Path link = kept.getKey();
      if (!Files.isSymbolicLink(link) || !Files.readSymbolicLink(link).equals(kept.getValue())) {
        if (Files.exists(link, NOFOLLOW_LINKS)) {
          Files.move(link, Path.of(link + ".refused-" + System.currentTimeMillis()));
        }
        Files.createSymbolicLink(link, kept.getValue());
        restored.add(link.toString());
      }
    }
    return restored;
  }
}
