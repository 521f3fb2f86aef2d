package dev.skillmoat.cli.registry;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.server.Server;
import dev.skillmoat.server.Setting;
import dev.skillmoat.server.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A publisher's usual commands against a server on loopback, for the start-up cache. */
final class Rehearsal {
  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Path entry = Files.createDirectories(scratch.path("notes")).resolve("SKILL.md");
    Files.writeString(entry, "---\nname: notes\ndescription: Takes notes.\n---\n");
    run(scratch, "keygen alice");
    run(scratch, "admin publisher add alice.pub --data data --new");
    Settings settings =
        new Settings(scratch.environment(), scratch.workingFolder())
            .with(Setting.PORT, "0")
            .with(Setting.DATA, "data");
    try (Server server = Server.start(settings, scratch.err())) {
      for (String line :
          List.of(
              "publish notes --key alice.key",
              "search notes",
              "yank notes@0.1.0 --key alice.key",
              "log verify")) {
        run(scratch, line + " --registry " + server.url());
      }
    }
  }

  private static void run(Terminal scratch, String line) {
    Main.run(List.of(line.split(" ")), scratch);
  }
}
