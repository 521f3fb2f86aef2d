package dev.skillmoat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs commands in this JVM as a user would type them, with a scratch home and project. */
public final class Shell {
  /** What a command printed, and its exit code. */
  public record Result(int code, String out, String err) {
    public Node json() {
      return Json.parse(out, "standard output");
    }
  }

  public final Path home;
  public final Path project;
  public final Map<String, String> environment = new HashMap<>();

  public Shell(Path scratch) throws IOException {
    home = Files.createDirectories(scratch.resolve("home"));
    project = Files.createDirectories(scratch.resolve("project"));
    environment.put("HOME", home.toString());
    environment.put("PATH", System.getenv("PATH"));
    environment.put("NO_COLOR", "1");
    environment.put("SKILLMOAT_GITHUB_URL", scratch.resolve("github").toUri().toString());
  }

  /** Writes a file under the project. */
  public Path write(String path, String text) throws IOException {
    Path file = project.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  public Result run(String... args) {
    return pipe("", args);
  }

  /** Runs with this text on standard input. */
  public Result pipe(String input, String... args) {
    return run(input, false, args);
  }

  /** Runs as at a terminal, where the user types these answers. */
  public Result answer(String answers, String... args) {
    return run(answers, true, args);
  }

  private Result run(String input, boolean interactive, String... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            environment,
            project,
            () -> interactive);
    return new Result(Main.run(List.of(args), terminal), out.toString(UTF_8), err.toString(UTF_8));
  }
}
