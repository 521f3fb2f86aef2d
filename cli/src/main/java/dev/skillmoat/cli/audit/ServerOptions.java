package dev.skillmoat.cli.audit;

import dev.skillmoat.cli.Invocation;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.util.List;

/** Reads the server's settings from a command line. */
public final class ServerOptions {
  private ServerOptions() {}

  /** Those of the {@code --config} file, with the options among these in their place. */
  public static Settings read(Invocation call, List<Setting> options) {
    var defaults = new Settings(call.terminal().environment(), call.terminal().workingFolder());
    Settings settings = call.path("config").map(defaults::withConfig).orElse(defaults);
    for (Setting setting : options) {
      String key = setting.key();
      if (call.has(key)) {
        settings =
            setting.kind() == Setting.Kind.ONE
                ? settings.with(setting, call.value(key).orElseThrow())
                : settings.with(setting, call.values(key).toArray(new String[0]));
      }
    }
    return settings;
  }
}
