package dev.skillmoat.cli.trust;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A publisher's and a user's usual commands, for the start-up cache. */
final class Rehearsal {
  private Rehearsal() {}

  static void run(Terminal scratch) throws IOException {
    Path entry = Files.createDirectories(scratch.path("signed")).resolve("SKILL.md");
    Files.writeString(entry, "---\nname: signed\ndescription: Takes notes.\n---\n");
    run(
        scratch,
        "verify signed",
        "pin signed",
        "verify signed",
        "keygen rehearsal",
        "sign signed --key rehearsal.key",
        "trust --key rehearsal.pub --name sign*",
        "trust new@example.com",
        "trust --path signed",
        "revoke old@example.com --after 2026-02-28",
        "verify signed",
        "verify signed . --json",
        "trust");
    Files.writeString(entry, "changed", StandardOpenOption.APPEND);
    run(scratch, "verify signed");
  }

  private static void run(Terminal scratch, String... lines) {
    for (String line : lines) {
      Main.run(List.of(line.split(" ")), scratch);
    }
  }
}
