package dev.skillmoat.cli.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.nio.file.Path;

/** A user at a shell, with one small skill named {@code notes}. */
final class Transcript {
  final Shell shell;

  Transcript(Path scratch) throws IOException {
    shell = new Shell(scratch);
    shell.write(
        "notes/SKILL.md",
        "---\nname: notes\ndescription: Takes notes.\nmetadata:\n  version: 1.10\n  author: Acme\n---\n");
    shell.write("notes/run.sh", "echo noted\n");
  }

  /** Runs a line of plain words, demands its exit code, and gives all that it printed. */
  String type(String line, int code) {
    Shell.Result result = shell.run(line.split(" "));
    assertThat(result.code()).as("%s: %s", line, result).isEqualTo(code);
    return result.out() + result.err();
  }

  String type(String line) {
    return type(line, 0);
  }

  Node verified(String arguments, int code) {
    return Json.parse(type("verify --json " + arguments, code), "output")
        .get("skills")
        .items()
        .getFirst();
  }
}
