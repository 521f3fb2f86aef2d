package dev.skillmoat.cli.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Replays a session and compares all of it. A line that starts with {@code $} is a command, one
 * with {@code !} came on standard error, and one in brackets is an exit code other than 0.
 */
final class Transcript {
  /** Rules of the user's own, so that these tests do not change with the built-in ones. */
  private static final String POLICY =
      """
      rules:
        - {id: ash, pattern: 'ashes \\w+', message: mentions ashes, severity: low}
        - {id: smoke, pattern: 'smoke \\w+', message: mentions smoke, severity: high, advice: Look.}
        - {id: fire, pattern: 'fire \\w+', message: mentions fire, severity: critical, advice: Run.}
      """;

  final Shell shell;

  Transcript(Path scratch) throws IOException {
    shell = new Shell(scratch);
    Path config = Files.createDirectories(shell.home.resolve(".config/skillmoat"));
    Files.writeString(config.resolve("policy.yaml"), POLICY);
  }

  /** Writes a skill whose body, on line 5, is this text. */
  void skill(String folder, String body) throws IOException {
    shell.write(folder + "/SKILL.md", text(folder.substring(folder.lastIndexOf('/') + 1), body));
  }

  static String text(String name, String body) {
    return "---\nname: " + name + "\ndescription: Tells a story.\n---\n" + body + "\n";
  }

  void check(String expected) {
    var actual = new StringBuilder();
    for (String line : expected.lines().filter(l -> l.startsWith("$ ")).toList()) {
      Shell.Result result = run(line.substring(2));
      actual.append(line).append('\n').append(result.out());
      result.err().lines().forEach(error -> actual.append("! ").append(error).append('\n'));
      actual.append(result.code() == 0 ? "" : "[" + result.code() + "]\n");
    }
    String shown = actual.toString().replace(shell.project + "/", "");
    assertThat(shown.replaceAll("sha256:[0-9a-f]+", "sha256:…")).isEqualTo(expected);
  }

  Shell.Result run(String line) {
    return shell.run(line.split(" ", -1));
  }
}
