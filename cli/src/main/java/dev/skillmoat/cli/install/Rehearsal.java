package dev.skillmoat.cli.install;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A skill's whole life in a scratch project, for the start-up cache. */
final class Rehearsal {
  private static final String SKILL = "---\nname: notes\ndescription: Keeps notes.\n---\n# Notes\n";

  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Path entry = Files.createDirectories(scratch.path("notes")).resolve("SKILL.md");
    Files.writeString(entry, SKILL);
    Main.run(List.of("install", "notes", "--yes"), scratch);
    Files.writeString(entry, SKILL + "Write them down.\n");
    Main.run(List.of("update", "--yes"), scratch);
    Main.run(List.of("install", "--agent", "cursor", "--json"), scratch);
    Main.run(List.of("list"), scratch);
    Main.run(List.of("remove", "notes"), scratch);
  }
}
