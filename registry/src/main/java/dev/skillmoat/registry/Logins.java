package dev.skillmoat.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  public static Logins of(UserDirs dirs) {
    return new Logins(dirs.config().resolve("logins"));
  }

  /** The token for an origin, or the empty string. */
  public String token(String origin) {
    return new OriginFile(folder, origin)
        .read()
        .map(json -> json.get("token").asString())
        .orElse("");
  }

  public void save(String origin, String token) {
    var file = new OriginFile(folder, origin);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw SkillmoatException.cannot("create " + folder, e);
    }
    file.delete();
    KeyFile.createPrivate(file.path(), new String(file.contents("token", token), UTF_8));
  }

  /** Whether there was a token to remove. */
  public boolean remove(String origin) {
    return new OriginFile(folder, origin).delete();
  }
}
