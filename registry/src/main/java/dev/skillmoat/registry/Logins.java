package dev.skillmoat.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.trust.keys.KeyFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The read tokens that {@code login} saved: a file a registry, which only its owner can read. */
public record Logins(Path folder) {
  /** The variable that holds a token for whichever registry the user names. */
  public static final String VARIABLE = "SKILLMOAT_TOKEN";

  private static final int SCHEMA = 1;

  public static Logins of(UserDirs dirs) {
    return new Logins(dirs.config().resolve("logins"));
  }

  /** The token for an origin, or the empty string. */
  public String token(String origin) {
    Path file = fileIn(folder, origin);
    return Files.exists(file) ? read(file, SCHEMA).get("token").asString() : "";
  }

  public void save(String origin, String token) {
    Path file = fileIn(folder, origin);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw SkillmoatException.cannot("create " + folder, e);
    }
    byte[] json = Json.pretty(Json.object("schema", SCHEMA, "registry", origin, "token", token));
    remove(origin);
    KeyFile.createPrivate(file, new String(json, UTF_8));
  }

  /** Whether there was a token to remove. */
  public boolean remove(String origin) {
    return delete(fileIn(folder, origin));
  }

  static Path fileIn(Path folder, String origin) {
    return folder.resolve(Sha256.hex(origin).substring(0, 32) + ".json");
  }

  static Node read(Path file, int schema) {
    Node json = Json.read(file);
    if (json.get("schema").asLong() != schema) {
      throw new SkillmoatException(file + " is from a newer Skillmoat", "update Skillmoat");
    }
    return json;
  }

  static boolean delete(Path file) {
    try {
      return Files.deleteIfExists(file);
    } catch (IOException e) {
      throw SkillmoatException.cannot("delete " + file, e);
    }
  }
}
