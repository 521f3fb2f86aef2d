package dev.skillmoat.cli.trust;

import dev.skillmoat.cli.Main;
import dev.skillmoat.cli.Terminal;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.StoreFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A publisher's and a user's usual commands, for the start-up caches. */
final class Rehearsal {
  private Rehearsal() {}

  /** Every class in a cache slows each start, so this one scans nothing and loads no Sigstore. */
  static void verify(Terminal scratch) throws IOException {
    Path entry = lay(scratch);
    Path folder = scratch.path("signed");
    run(scratch, "verify signed");
    Pin pin =
        Verifier.open(scratch.dirs()).pinOf(Skill.read(folder), List.of(folder), Pin.By.PIN, false);
    StoreFile.of(scratch.dirs()).update(store -> store.withPin(pin));
    run(
        scratch,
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

  static void pin(Terminal scratch) throws IOException {
    lay(scratch);
    run(scratch, "pin signed", "pin --json", "pin --remove signed");
  }

  private static Path lay(Terminal scratch) throws IOException {
    Path entry = Files.createDirectories(scratch.path("signed")).resolve("SKILL.md");
    return Files.writeString(entry, "---\nname: signed\ndescription: Takes notes.\n---\n");
  }

  private static void run(Terminal scratch, String... lines) {
    for (String line : lines) {
      Main.run(List.of(line.split(" ")), scratch);
    }
  }
}
