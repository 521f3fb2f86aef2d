package dev.skillmoat.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The JSON file in a folder that keeps something about one registry. */
record OriginFile(Path folder, String origin) {
  private static final int SCHEMA = 1;

  Path path() {
    return folder.resolve(Sha256.hex(origin).substring(0, 32) + ".json");
  }

  Optional<Node> read() {
    if (Files.notExists(path())) {
      return Optional.empty();
    }
    Node json = Json.read(path());
    if (json.get("schema").asLong() != SCHEMA) {
      throw new SkillmoatException(path() + " is from a newer Skillmoat", "update Skillmoat");
    }
    return Optional.of(json);
  }

  /** What the file would hold, given keys and values in turn. */
  byte[] contents(Object... keysAndValues) {
    var json = Json.object("schema", SCHEMA, "registry", origin);
    json.putAll(Json.object(keysAndValues));
    return Json.pretty(json);
  }

  /** Says whether it was there. */
  boolean delete() {
    try {
      return Files.deleteIfExists(path());
    } catch (IOException e) {
      throw SkillmoatException.cannot("delete " + path(), e);
    }
  }
}
