package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.sandbox.proxy.FilteringProxy;
import dev.skillmoat.sandbox.proxy.Upstream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sandbox on macOS. It has no mounts, so the skill's copy is used where it lies. */
final class Seatbelt implements Backend {
  private final Path program;
  private final Upstream upstream;

  Seatbelt(Path program, Upstream upstream) {
    if (!Caller.isProgram(program)) {
      throw new SkillmoatException(
          "the sandbox needs " + program + ", which is missing, so nothing was run",
          "run this in a Linux virtual machine that has bubblewrap");
    }
    this.program = program;
    this.upstream = upstream;
  }

  @Override
  public String name() {
    return "sandbox-exec";
  }

  @Override
  public Outcome run(SandboxPolicy policy, RunFolder folder, Streams streams, boolean trace)
      throws IOException {
    if (trace) {
      throw new SkillmoatException("--trace works only on Linux", "leave it out");
    }
    Path copy = folder.resolve(Sandbox.SKILL);
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    try (var proxy = new FilteringProxy(policy.hosts(), upstream)) {
      int port = policy.network() == Network.FILTERED ? proxy.listenOnLoopback() : 0;
      List<String> line = new ArrayList<>();
      line.addAll(
          List.of(program.toString(), "-p", SeatbeltProfile.of(policy, copy, scratch, port)));
      // After this, no word of the command can be taken for an option of sandbox-exec.
      line.addAll(List.of("/bin/sh", "-c", "exec \"$@\"", "sh"));
      for (String word : policy.command()) {
        line.add(inCopy(word, policy, copy));
      }
      var builder = new ProcessBuilder(line);
      builder.directory(Path.of(inCopy(policy.startFolder().toString(), policy, copy)).toFile());
      builder.environment().clear();
      builder.environment().putAll(Variables.complete(policy, copy, scratch, port));
      var ending =
          new Supervisor(policy.limits(), new DescendantTree(scratch)).run(builder, streams);
      return new Outcome(
          ending.exitCode(), ending.exceeded(), proxy.refused(), List.of(), Optional.empty());
    }
  }

  private static String inCopy(String word, SandboxPolicy policy, Path copy) {
    String original = policy.skillFolder().toString();
    return word.equals(original) || word.startsWith(original + "/")
        ? copy + word.substring(original.length())
        : word;
  }
}
