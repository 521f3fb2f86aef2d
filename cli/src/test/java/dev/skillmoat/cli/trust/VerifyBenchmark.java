package dev.skillmoat.cli.trust;

import dev.skillmoat.base.UserDirs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.Signatures;
import dev.skillmoat.trust.Verifier;
import dev.skillmoat.trust.bundle.Anchors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code scripts/bench verify} runs. Every round reads and hashes the skill afresh. */
final class VerifyBenchmark {
  private static final int CHAIN = 20;
  private static final int UNSEEN = 21;
  private static final int PROCESSES = 21;

  private final Transcript user;
  private final UserDirs dirs;
  private final String launcher;

  private VerifyBenchmark(Path scratch, String launcher) throws IOException {
    this.user = new Transcript(scratch);
    this.dirs = UserDirs.from(user.shell.environment);
    this.launcher = launcher;
  }

  static void main(String[] args) throws Exception {
    Path scratch = Files.createTempDirectory("skillmoat-bench");
    try (var sigstore = LocalSigstore.start(scratch)) {
      var benchmark = new VerifyBenchmark(scratch, args[0]);
      benchmark.prepare(sigstore);
      System.out.println("A skill of 4 files and 22 KB; the median of the rounds.");
      benchmark.wholeProcess();
      benchmark.warm();
    } finally {
      delete(scratch);
    }
  }

  private void prepare(LocalSigstore sigstore) throws IOException {
    user.type("keygen acme");
    user.type("trust --key acme.pub");
    user.type("trust alice@example.com");
    user.type("trust --trusted-root " + sigstore.root());
    user.type("pin " + skill("pinned", ""));

    String token = LocalSigstore.token("alice@example.com", 1L << 33);
    for (int i = -1; i < 2 * UNSEEN; i++) {
      String suffix = i < 0 ? "" : String.valueOf(i);
      user.type("sign --key acme.key " + skill("key" + suffix, ""));
      user.type(
          "sign "
              + skill("keyless" + suffix, "")
              + sigstore.options(1)
              + " --identity-token "
              + token);
    }
    String needs = "";
    for (int i = 0; i <= CHAIN; i++) {
      user.type("sign --key acme.key " + skill("chain" + i, needs));
      needs = "chain" + i + "@" + Skill.read(folder("chain" + i)).digest();
    }
  }

  private void wholeProcess() throws Exception {
    System.out.println("whole process, launcher included");
    for (String name : List.of("pinned", "key", "keyless")) {
      if (!name.equals("pinned")) {
        time(
            name + ", first check",
            name.equals("key") ? PROCESSES : 5,
            this::forget,
            () -> process(name));
      }
      time(
          name.equals("pinned") ? name : name + ", seen before",
          PROCESSES,
          () -> true,
          () -> process(name));
    }
  }

  private void warm() throws Exception {
    System.out.println("warm JVM");
    Verifier verifier = Verifier.open(dirs);
    for (String name : List.of("pinned", "key", "keyless", "chain" + CHAIN)) {
      Path folder = folder(name);
      time(
          name.startsWith("chain")
              ? "with a chain of " + CHAIN + " dependencies"
              : name + ", seen before",
          name.startsWith("chain") ? 600 : 5000,
          () -> true,
          () -> passes(verifier, folder));
    }
    Anchors anchors = verifier.store().anchors(verifier.store().sigstoreRoots());
    for (String name : List.of("key", "keyless")) {
      for (int i = 0; i < 500; i++) {
        Signatures.require(Skill.read(folder(name)), anchors);
      }
      // Each round has a skill of its own, since the JDK too remembers certificates.
      var unseen = IntStream.range(0, 2 * UNSEEN).mapToObj(i -> folder(name + i)).iterator();
      time(name + ", first check", UNSEEN, () -> true, () -> passes(verifier, unseen.next()));
    }
  }

  private static boolean passes(Verifier verifier, Path folder) {
    return verifier.verify(Skill.read(folder), folder).level().exitCode() == 0;
  }

  /** Runs twice as many rounds as it counts: the first half warms up. */
  private static void time(
      String title, int rounds, Callable<Boolean> before, Callable<Boolean> round)
      throws Exception {
    long[] nanos = new long[rounds];
    for (int i = 0; i < 2 * rounds; i++) {
      before.call();
      long start = System.nanoTime();
      if (!round.call()) {
        throw new AssertionError(title + ": the skill did not verify");
      }
      nanos[i % rounds] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    System.out.printf("  %-36s %8.2f ms  (%d rounds)%n", title, nanos[rounds / 2] / 1e6, rounds);
  }

  private boolean process(String name) throws IOException, InterruptedException {
    var builder = new ProcessBuilder(launcher, "verify", folder(name).toString());
    builder.environment().keySet().removeIf(variable -> variable.startsWith("XDG_"));
    builder.environment().put("HOME", user.shell.home.toString());
    return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() == 0;
  }

  private boolean forget() throws IOException {
    delete(Files.createDirectories(dirs.state()));
    return true;
  }

  private String skill(String name, String needs) throws IOException {
    String text = ("Write down what " + name + " was told.\n").repeat(400).substring(0, 5500);
    String head = "---\nname: " + name + "\nmetadata:\n  dependencies: [" + needs + "]\n---\n";
    user.shell.write(name + "/SKILL.md", head + text);
    for (String path : List.of("LICENSE", "references/guide.md", "scripts/run.py")) {
      user.shell.write(name + "/" + path, text);
    }
    return name;
  }

  private Path folder(String name) {
    return user.shell.project.resolve(name);
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
