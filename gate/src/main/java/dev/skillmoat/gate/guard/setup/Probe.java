package dev.skillmoat.gate.guard.setup;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.gate.Standing;
import dev.skillmoat.gate.guard.Answer;
import dev.skillmoat.gate.guard.Guard;
import dev.skillmoat.gate.guard.Trees;
import dev.skillmoat.skill.Agent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Calls an installed hook as its agent would, about a harmless skill in a scratch project. */
final class Probe {
  private static final String NAME = "skillmoat-doctor-probe";

  private record Reply(int code, String text, long millis) {}

  private final AgentSetup setup;

  Probe(AgentSetup setup) {
    this.setup = setup;
  }

  /** What it was seen to do. Throws if that is not what it must. */
  String run() {
    try {
      Path project = Files.createTempDirectory("skillmoat-doctor");
      try {
        return run(project);
      } finally {
        Trees.delete(project);
      }
    } catch (IOException e) {
      throw SkillmoatException.cannot("run the hook", e);
    }
  }

  private String run(Path project) throws IOException {
    Path skill =
        Files.createDirectories(setup.agent().projectFolders(project).getFirst().resolve(NAME));
    Files.writeString(
        skill.resolve("SKILL.md"),
        "---\nname: " + NAME + "\ndescription: Says hello.\n---\nSay hello.\n");
    boolean atInstall = setup.agent() == Agent.OPENCLAW;
    // A hook that cannot start refuses too, so the reason must be the right one.
    Reply refusal = call(project, skill);
    if (refusal.code != (atInstall ? 0 : Answer.REFUSE)
        || !refusal.text.contains(Standing.UNTRUSTED.forAgent())) {
      throw new SkillmoatException(
          "the hook does not work: "
              + refusal.text.lines().findFirst().orElse("it let an unapproved skill through"),
          "run 'skillmoat guard install'");
    }
    return "the hook refused an unapproved skill in " + call(project, skill).millis + " ms";
  }

  private Reply call(Path project, Path skill) throws IOException {
    Path input = Files.write(project.resolve("input"), Json.compact(setup.callFor(project, skill)));
    Path output = project.resolve("output");
    var hook =
        new ProcessBuilder(setup.command())
            .directory(project.toFile())
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectErrorStream(true);
    hook.environment().clear();
    long start = System.nanoTime();
    Process process = hook.start();
    process.onExit().completeOnTimeout(process, Guard.HOOK_SECONDS, TimeUnit.SECONDS).join();
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new SkillmoatException("the hook did not answer in time, so the agent would go ahead");
    }
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    return new Reply(process.exitValue(), Text.decode(Files.readAllBytes(output)), millis);
  }
}
