package dev.skillmoat.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Needs;
import dev.skillmoat.cli.Launch;
import dev.skillmoat.trust.store.RealPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs the tests' own copy of an agent with a scratch home and a dummy key. Its network namespace
 * holds only the stand-in model, and it sees no user's files.
 */
final class RealAgent {
  /** What the agent printed for its user, and all that it sent to the model. */
  record Run(String shown, String sent) {}

  private final Desk desk;
  private final Path bwrap = Needs.program("bwrap");
  private final List<String> program;
  private final List<Path> installation;

  private RealAgent(Desk desk, List<String> program, List<Path> installation) {
    this.desk = desk;
    this.program = program;
    this.installation = installation;
  }

  static RealAgent claudeCode(Desk desk) throws IOException {
    Path claude = Needs.program("claude-code-under-test").toRealPath();
    return new RealAgent(desk, List.of(claude.toString()), List.of(claude));
  }

  static RealAgent geminiCli(Desk desk) throws IOException {
    Path gemini = Needs.program("gemini-cli-under-test").toRealPath();
    Path node = Needs.program("node").toRealPath();
    Path modules = gemini.getParent().resolve("../../..").normalize();
    return new RealAgent(desk, List.of(node.toString(), gemini.toString()), List.of(node, modules));
  }

  /** Each call is a tool's name and its arguments, as JSON in single quotes. */
  Run run(List<String> calls, String... arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(desk.scratch, "run");
    Files.write(
        folder.resolve("calls"), calls.stream().map(call -> call.replace('\'', '"')).toList());
    Path requests = Files.createFile(folder.resolve("requests"));
    Launch launch = Launch.current();
    List<String> command = confined(launch);
    command.addAll(
        List.of(launch.java().toString(), "-XX:TieredStopAtLevel=1", "-cp", launch.classPath()));
    command.addAll(List.of(StandInModel.class.getName(), folder.toString()));
    command.addAll(program);
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .redirectInput(new File("/dev/null"))
            .redirectOutput(folder.resolve("shown").toFile())
            .redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment());
    Process process = builder.start();
    boolean ended = process.waitFor(5, TimeUnit.MINUTES);
    process.destroyForcibly();
    String shown = Files.readString(folder.resolve("shown"));
    Needs.that(!shown.startsWith("bwrap:"), "a network namespace of its own: " + shown);
    assertThat(ended).as(shown).isTrue();
    assertThat(process.exitValue()).as(shown).isZero();
    return new Run(shown, Files.readString(requests));
  }

  private Map<String, String> environment() {
    String api = "http://127.0.0.1:" + StandInModel.PORT;
    return Map.of(
        "HOME", desk.home.toString(),
        "PATH", "/usr/bin:/bin",
        "ANTHROPIC_API_KEY", "dummy",
        "ANTHROPIC_BASE_URL", api,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
        "GEMINI_API_KEY", "dummy",
        "GOOGLE_GEMINI_BASE_URL", api,
        "GEMINI_CLI_NO_RELAUNCH", "true",
        "GEMINI_CLI_TRUST_WORKSPACE", "true");
  }

  private List<String> confined(Launch launch) {
    List<String> words = new ArrayList<>(List.of(bwrap.toString()));
    words.addAll(
        List.of("--unshare-all --die-with-parent --proc /proc --dev /dev --tmpfs /tmp".split(" ")));
    List<String> readable =
        new ArrayList<>(
            List.of(
                "/usr/bin /usr/lib /usr/lib64 /usr/share /bin /lib /lib64 /etc/passwd /etc/alternatives"
                    .split(" ")));
    readable.add(System.getProperty("java.home"));
    // Debian's JDKs link to their settings in /etc.
    readable.add(
        RealPath.of(Path.of(System.getProperty("java.home"), "conf/security/java.security"))
            .resolve("../..")
            .normalize()
            .toString());
    readable.addAll(List.of(launch.classPath().split(":")));
    installation.forEach(path -> readable.add(path.toString()));
    readable.forEach(path -> words.addAll(List.of("--ro-bind-try", path, path)));
    String scratch = desk.scratch.toString();
    words.addAll(List.of("--bind", scratch, scratch, "--chdir", desk.project.toString()));
    return words;
  }
}
