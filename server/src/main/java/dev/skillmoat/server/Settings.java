package dev.skillmoat.server;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.base.UserDirs;
import dev.skillmoat.base.Yaml;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What the operator chose. Immutable: a later choice of a setting replaces an earlier one. */
public final class Settings {
  private static final int DEFAULT_PORT = 8080;

  /** Values, the folder that relative paths among them start from, and where they were given. */
  private record Given(List<String> values, Path folder, String source) {}

  private final Map<String, String> environment;
  private final Path workingFolder;
  private final Map<Setting, Given> given = new EnumMap<>(Setting.class);

  /** The defaults. */
  public Settings(Map<String, String> environment, Path workingFolder) {
    this.environment = environment;
    this.workingFolder = workingFolder;
  }

  /** With an option. A flag takes no value. */
  public Settings with(Setting setting, String... values) {
    return with(setting, new Given(List.of(values), workingFolder, "--" + setting.key()));
  }

  /** With the keys of a YAML or JSON file, whose paths start from its own folder. */
  public Settings withConfig(Path file) {
    String text;
    try {
      text = Text.decode(Files.readAllBytes(file));
    } catch (IOException e) {
      throw SkillmoatException.cannot("read " + file, e);
    }
    if (text.isBlank()) {
      throw new SkillmoatException(file + " is empty", "leave out --config for the defaults");
    }
    Node config = Yaml.parse(text, file.toString());
    config.allowing(Arrays.stream(Setting.values()).map(Setting::key).toArray(String[]::new));
    Settings settings = this;
    for (Setting setting : Setting.values()) {
      Node value = config.get(setting.key());
      // A template's unset variable must not stand for another database, or for no policy.
      if (setting.kind() == Setting.Kind.ONE
          && config.members().containsKey(setting.key())
          && value.text().isBlank()) {
        throw value.mistake("\"" + setting.key() + "\" needs one value");
      }
      if (!value.isPresent() || (setting.kind() == Setting.Kind.FLAG && !value.asBoolean())) {
        continue;
      }
      List<Node> items = setting.kind() == Setting.Kind.MANY ? value.items() : List.of(value);
      List<String> texts =
          items.stream()
              .map(item -> item.text().isEmpty() ? item.asString() : item.text())
              .toList();
      String source = file + ":" + value.place().line() + ": \"" + setting.key() + "\"";
      settings = settings.with(setting, new Given(texts, file.resolveSibling(""), source));
    }
    return settings;
  }

  private Settings with(Setting setting, Given choice) {
    var next = new Settings(environment, workingFolder);
    next.given.putAll(given);
    next.given.put(setting, choice);
    return next;
  }

  public Map<String, String> environment() {
    return environment;
  }

  public boolean has(Setting setting) {
    return given.containsKey(setting);
  }

  public List<String> values(Setting setting) {
    return choice(setting).values();
  }

  public Optional<String> value(Setting setting) {
    return values(setting).stream().findFirst();
  }

  public Optional<Path> path(Setting setting) {
    return value(setting).map(value -> path(setting, value));
  }

  /** One of a setting's values, as a path. */
  public Path path(Setting setting, String value) {
    return value.startsWith("~/")
        ? UserDirs.from(environment).home().resolve(value.substring(2))
        : choice(setting).folder().resolve(value);
  }

  /** A failure that names the option, or the config file's line. */
  public SkillmoatException mistake(Setting setting, String message) {
    return new SkillmoatException(choice(setting).source() + " " + message);
  }

  public String host() {
    return value(Setting.HOST).orElse("127.0.0.1");
  }

  public int port() {
    int port;
    try {
      port = value(Setting.PORT).map(Integer::parseInt).orElse(DEFAULT_PORT);
    } catch (NumberFormatException _) {
      port = -1;
    }
    if (port < 0 || port > 65_535) {
      throw mistake(Setting.PORT, "must be a number from 0 to 65535");
    }
    return port;
  }

  public List<String> allowedHosts() {
    List<String> hosts = values(Setting.ALLOW_HOST);
    if (hosts.stream().anyMatch(host -> host.contains(",") || host.contains(" "))) {
      throw mistake(Setting.ALLOW_HOST, "takes one host at a time, or a list such as [a, b]");
    }
    return hosts;
  }

  public Path dataFolder() {
    return path(Setting.DATA).orElseGet(() -> UserDirs.from(environment).data().resolve("server"));
  }

  /** The origin that clients use, in lower case with no closing slash, if the operator gave one. */
  public Optional<String> publicUrl() {
    return value(Setting.PUBLIC_URL).map(this::origin);
  }

  private String origin(String url) {
    String origin = url.toLowerCase(Locale.ROOT).replaceAll("/+$", "");
    try {
      var uri = new URI(origin).parseServerAuthority();
      if (origin.equals("http://" + uri.getAuthority()) && uri.getUserInfo() == null) {
        return origin.replaceAll(":80$", "");
      }
      if (origin.equals("https://" + uri.getAuthority()) && uri.getUserInfo() == null) {
        return origin.replaceAll(":443$", "");
      }
    } catch (URISyntaxException _) {
      // reported below
    }
    throw mistake(Setting.PUBLIC_URL, "must be like https://skills.example.com, with no path");
  }

  private Given choice(Setting setting) {
    return given.getOrDefault(setting, new Given(List.of(), workingFolder, "--" + setting.key()));
  }
}
