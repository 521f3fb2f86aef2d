package dev.skillmoat.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Needs;
import dev.skillmoat.sandbox.proxy.HostPattern;
import dev.skillmoat.skill.Skill;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A scratch home with a planted secret, a project with a skill, and runs in the real sandbox. */
final class Trial {
  static final String SECRET = "dummy-secret-for-tests";

  /** Prints "did" or "stopped" for each attempt. */
  private static final String PYTHON_PRELUDE =
      """
      import os, sys, socket, subprocess, time
      def attempt(action):
          try:
              action()
              print("did", flush=True)
          except OSError:
              print("stopped", flush=True)
      """;

  record Result(Outcome outcome, String out, String err) {
    List<String> lines() {
      return out.lines().toList();
    }
  }

  final Path root;
  final Path home;
  final Path project;
  final Path skill;
  final Path secret;
  final Map<String, String> environment = new HashMap<>();
  final List<Path> read = new ArrayList<>();
  final List<Path> write = new ArrayList<>();
  final List<String> variables = new ArrayList<>();
  final List<String> hosts = new ArrayList<>();
  Path folder;
  boolean noNetwork;
  boolean trace;
  String input = "";
  long memory = 256L << 20;
  Duration time = Duration.ofSeconds(60);
  int processes = 128;
  long disk = 64L << 20;
  long output = 16L << 20;

  Trial(Path scratch) throws IOException {
    root = scratch.toRealPath();
    home = root.resolve("home");
    project = home.resolve("project");
    folder = project;
    skill = file("home/project/tools/demo/SKILL.md", "# Demo\n").getParent();
    secret = file("home/.ssh/id_dummy", SECRET);
    environment.put("HOME", home.toString());
    environment.put("PATH", Needs.program("bwrap").getParent() + ":/usr/bin:/bin");
    environment.put("DUMMY_TOKEN", SECRET);
  }

  Path file(String path, String text) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Caller caller() {
    return new Caller(folder, environment);
  }

  SandboxPolicy policy(Tier tier, String... command) {
    var grants =
        new Grants(
            read, write, variables, hosts.stream().map(HostPattern::parse).toList(), noNetwork);
    var limits = new ResourceLimits(memory, time, processes, disk, output);
    return SandboxPolicy.of(tier, skill, List.of(command), caller(), grants, limits);
  }

  Result run(Tier tier, String... command) {
    return run(Sandbox.find(caller()), Skill.read(skill), policy(tier, command));
  }

  Result run(Sandbox sandbox, Skill bytes, SandboxPolicy policy) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var streams = Streams.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    Outcome outcome = sandbox.run(bytes, policy, streams, trace);
    return new Result(outcome, out.toString(UTF_8), err.toString(UTF_8));
  }

  Result shell(Tier tier, String script, Object... arguments) {
    return run(tier, command(List.of("bash", "-c", script, "script"), arguments));
  }

  Result python(Tier tier, String script, Object... arguments) {
    Needs.program("python3");
    return run(tier, command(List.of("python3", "-c", PYTHON_PRELUDE + script), arguments));
  }

  private static String[] command(List<String> start, Object... arguments) {
    List<String> command = new ArrayList<>(start);
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    return command.toArray(String[]::new);
  }
}
