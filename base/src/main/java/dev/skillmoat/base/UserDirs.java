package dev.skillmoat.base;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The user's home and Skillmoat's own folders, by {@code $HOME} and the XDG variables. */
public record UserDirs(Path home, Path config, Path cache, Path data, Path state) {

  public static UserDirs from(Map<String, String> environment) {
    String named = environment.getOrDefault("HOME", "");
    Path home = Path.of(named.isEmpty() ? System.getProperty("user.home") : named);
    return new UserDirs(
        home,
        own(environment.get("XDG_CONFIG_HOME"), home.resolve(".config")),
        own(environment.get("XDG_CACHE_HOME"), home.resolve(".cache")),
        own(environment.get("XDG_DATA_HOME"), home.resolve(".local/share")),
        own(environment.get("XDG_STATE_HOME"), home.resolve(".local/state")));
  }

  // XDG says to ignore a relative path, which would also let a cloned project supply settings.
  private static Path own(@Nullable String variable, Path standard) {
    return (variable != null && variable.startsWith("/") ? Path.of(variable) : standard)
        .resolve("skillmoat");
  }
}
