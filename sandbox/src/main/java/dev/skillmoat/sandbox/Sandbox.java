package dev.skillmoat.sandbox;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** This machine's sandbox. */
public final class Sandbox {
  /** The name of the skill's copy in a run's folder. */
  static final String SKILL = "skill";

  private final Caller caller;
  private final Backend backend;

  Sandbox(Caller caller, Backend backend) {
    this.caller = caller;
    this.backend = backend;
  }

  /** Finds it, or throws and says what to install. */
  public static Sandbox find(Caller caller) {
    return find(caller, System.getProperty("os.name"));
  }

  static Sandbox find(Caller caller, String system) {
    return switch (system) {
      case "Linux" -> new Sandbox(caller, new Bubblewrap(caller));
      case "Mac OS X" ->
          new Sandbox(caller, new Seatbelt(Path.of("/usr/bin/sandbox-exec"), caller.upstream()));
      default ->
          throw new SkillmoatException(
              "there is no sandbox for " + system + ", so nothing was run",
              "run this on Linux with bubblewrap, as in WSL 2, or on macOS");
    };
  }

  /** The program that confines, such as {@code bubblewrap}. */
  public String name() {
    return backend.name();
  }

  /** Runs the policy's command beside these very bytes, and waits for it. */
  public Outcome run(Skill skill, SandboxPolicy policy, Streams streams, boolean trace) {
    List<Path> toHold = backend instanceof Bubblewrap ? policy.readOnly() : List.of();
    try (var _ = new OrderlyShutdown();
        var folder = new RunFolder(caller, toHold)) {
      copy(skill, folder.resolve(SKILL));
      return backend.run(policy, folder, streams, trace);
    } catch (IOException e) {
      throw SkillmoatException.cannot("run the sandbox", e);
    }
  }

  /**
   * Runs a harmless script in the narrow tier, and throws unless it ran and was confined.
   *
   * @return what the script tried and could not do, for people to read
   */
  public List<String> selfTest() {
    return SelfTest.run(this, caller);
  }

  // Installers drop run bits, and the digest leaves them out.
  private static void copy(Skill skill, Path folder) throws IOException {
    skill.writeTo(folder);
    for (SkillFile file : skill.files()) {
      byte[] bytes = file.bytes();
      if (!file.isLink() && bytes.length > 2 && bytes[0] == '#' && bytes[1] == '!') {
        Files.setPosixFilePermissions(
            folder.resolve(file.path()), PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
  }
}
