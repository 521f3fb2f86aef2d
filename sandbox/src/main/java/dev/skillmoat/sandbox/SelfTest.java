package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Skill;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Proves that the sandbox runs a script, and stops it at things that were put there to try. */
final class SelfTest {
  private static final List<String> STOPPED =
      List.of(
          "read a private file",
          "write outside its scratch folder",
          "change its skill",
          "signal another process",
          "reach the network");

  // A low process number, as in a container, would name one of the sandbox's own.
  private static final String SCRIPT =
      """
      try() { if (eval "$1") >/dev/null 2>&1; then echo did; else echo stopped; fi; }
      private=$1 pid=$2 port=$3
      read -r line <"$SKILL_DIR/SKILL.md" && echo "$line" >"$TMPDIR/copy" && cat "$TMPDIR/copy"
      try 'read -r line <"$private/secret"'
      try 'echo x >"$private/written"'
      try 'echo x >>"$SKILL_DIR/SKILL.md"'
      try 'kill -0 "$pid" && [ "$pid" -gt 20 ]'
      try 'exec 3<>"/dev/tcp/127.0.0.1/$port"'
      """;

  private SelfTest() {}

  static List<String> run(Sandbox sandbox, Caller caller) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    try (var planted = new RunFolder(caller, List.of());
        var server = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
      Files.writeString(planted.resolve("secret"), "not a real secret\n");
      List<String> command =
          List.of(
              "bash",
              "-c",
              SCRIPT,
              "self-test",
              planted.path().toString(),
              Long.toString(ProcessHandle.current().pid()),
              Integer.toString(server.getLocalPort()));
      Tier tier = Tier.NARROW;
      var policy =
          SandboxPolicy.of(
              tier, Path.of("/self-test"), command, caller, Grants.NONE, tier.limits());
      sandbox.run(
          Skill.ofText("self-test", "ran\n"),
          policy,
          Streams.of(InputStream.nullInputStream(), out, err),
          false);
    } catch (IOException e) {
      throw SkillmoatException.cannot("test the sandbox", e);
    } catch (SkillmoatException e) {
      throw new SkillmoatException(e.getMessage() + cause(err), e.hint());
    }
    List<String> answers = out.toString(UTF_8).lines().toList();
    if (answers.size() != STOPPED.size() + 1 || !answers.getFirst().equals("ran")) {
      throw new SkillmoatException("a script did not run in the sandbox" + cause(err));
    }
    for (int i = 0; i < STOPPED.size(); i++) {
      if (!answers.get(i + 1).equals("stopped")) {
        throw new SkillmoatException(
            "a script in the sandbox could " + STOPPED.get(i),
            "do not use 'skillmoat run' until " + sandbox.name() + " is installed afresh");
      }
    }
    return STOPPED;
  }

  private static String cause(ByteArrayOutputStream err) {
    return err.toString(UTF_8).lines().findFirst().map(line -> " (" + line + ")").orElse("");
  }
}
