package dev.skillmoat.cli.registry;

import dev.skillmoat.cli.Launch;
import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** This package's usual commands, for the start-up caches. */
final class Rehearsal {
  private Rehearsal() {}

  static void operator(Terminal scratch) {
    run(scratch, "keygen alice");
    run(scratch, "admin publisher add alice.pub --new");
    run(scratch, "admin publisher list");
    run(scratch, "admin token create ci --json");
  }

  static void publisher(Terminal scratch) throws IOException {
    Path entry = Files.createDirectories(scratch.path("notes")).resolve("SKILL.md");
    Files.writeString(entry, "---\nname: notes\ndescription: Takes notes.\n---\nRun `git log`.\n");
    run(scratch, "keygen alice");
    // In this process, the server's classes would go into the cache, and slow every start.
    var serve = new ProcessBuilder().directory(scratch.workingFolder().toFile());
    Launch launch = Launch.current();
    serve.command(launch.java().toString(), "-XX:TieredStopAtLevel=1", "-cp", launch.classPath());
    serve.command().add(Main.class.getName());
    serve.command().addAll(words("serve --port 0 --data data --allow-publisher alice.pub"));
    serve.environment().clear();
    serve.environment().putAll(scratch.environment());
    Process server = serve.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (BufferedReader out = server.inputReader()) {
      String url = words(String.valueOf(out.readLine())).getLast();
      for (String line :
          List.of(
              "publish notes --key alice.key",
              "search notes",
              "yank notes@0.1.0 --key alice.key",
              "log verify")) {
        run(scratch, line + " --registry " + url);
      }
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  private static void run(Terminal scratch, String line) {
    Main.run(words(line), scratch);
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }
}
