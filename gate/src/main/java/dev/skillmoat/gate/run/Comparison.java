package dev.skillmoat.gate.run;

import dev.skillmoat.gate.run.Attempt.Expectation;
import dev.skillmoat.gate.run.Attempt.Kind;
import dev.skillmoat.sandbox.SandboxPolicy;
import dev.skillmoat.sandbox.trace.Trace;
import dev.skillmoat.scan.Capabilities;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Sets what a script tried beside what the scan predicted. */
public final class Comparison {
  private static final List<String> HARMLESS_DEVICES =
      List.of("/dev/null", "/dev/tty", "/dev/stdout", "/dev/stderr");

  private final Trace trace;
  private final SandboxPolicy policy;
  private final Capabilities predicted;
  private final List<Attempt> attempts = new ArrayList<>();
  private final Set<String> fulfilled = new HashSet<>();

  private Comparison(Trace trace, SandboxPolicy policy, Capabilities predicted) {
    this.trace = trace;
    this.policy = policy;
    this.predicted = predicted;
  }

  /** All but the routine reading of the system's files, by kind, with surprises first. */
  public static List<Attempt> of(Trace trace, SandboxPolicy policy, Capabilities predicted) {
    var comparison = new Comparison(trace, policy, predicted);
    trace.hosts().forEach(comparison::addHost);
    trace.programs().forEach(comparison::addProgram);
    trace.read().forEach(path -> comparison.addFile(Kind.READ, path));
    trace.written().forEach(path -> comparison.addFile(Kind.WRITE, path));
    comparison.addUnseen(Kind.HOST, predicted.hosts());
    comparison.addUnseen(Kind.PROGRAM, predicted.commands());
    comparison.addUnseen(Kind.READ, predicted.paths());
    comparison.attempts.sort(
        Comparator.comparing(Attempt::kind).thenComparing(Attempt::expectation));
    return List.copyOf(comparison.attempts);
  }

  private void addHost(String host) {
    add(Kind.HOST, host, predicted.hosts(), name -> (name + ":").startsWith(host + ":"), false);
  }

  private void addProgram(String path) {
    String name = name(path);
    // What a "#!" line starts is the script itself, by way of env.
    boolean own =
        name.equals(name(policy.command().getFirst()))
            || path.startsWith(policy.skillFolder() + "/")
            || (Path.of(policy.command().getFirst()).startsWith(policy.skillFolder())
                && (name.equals("env") || ScriptCommand.isInterpreter(name)));
    add(Kind.PROGRAM, path, predicted.commands(), command -> name(command).equals(name), own);
  }

  private void addFile(Kind kind, String path) {
    Path file = Path.of(path);
    boolean inSkill = file.startsWith(policy.skillFolder());
    boolean routine = kind == Kind.READ && !inSkill && policy.isRoutine(file);
    if (routine || HARMLESS_DEVICES.contains(path) || file.startsWith("/dev/shm")) {
      return;
    }
    String shown =
        file.startsWith(trace.home()) ? "~" + path.substring(trace.home().length()) : path;
    boolean ordinary = inSkill ? kind == Kind.READ : isPlainWork(kind, file);
    add(kind, shown, predicted.paths(), sensitive -> covers(sensitive, shown), ordinary);
  }

  /** In a folder that the script was given, and not among the hidden files there. */
  private boolean isPlainWork(Kind kind, Path file) {
    List<Path> given = new ArrayList<>(policy.writable());
    given.add(Path.of(trace.home()));
    if (kind == Kind.READ) {
      given.addAll(policy.readable());
    } else if (policy.readOnly().stream().anyMatch(file::startsWith)) {
      return false;
    }
    return Path.of("/tmp").equals(file.getParent())
        || given.stream()
            .filter(file::startsWith)
            .anyMatch(folder -> !("/" + folder.relativize(file)).contains("/."));
  }

  /**
   * Whether a path as a skill writes it, such as {@code ~/.ssh} or {@code .env}, names this one.
   */
  private static boolean covers(String sensitive, String path) {
    String part = sensitive.startsWith("~/") ? sensitive.substring(1) : sensitive;
    String whole = ("/" + part + "/").replace("//", "/");
    return (path + "/").contains(whole);
  }

  private void add(
      Kind kind,
      String target,
      List<String> predictions,
      Predicate<String> fits,
      boolean ordinary) {
    List<String> fitting = predictions.stream().filter(fits).toList();
    fulfilled.addAll(fitting);
    Expectation otherwise = ordinary ? Expectation.ORDINARY : Expectation.SURPRISE;
    attempts.add(new Attempt(kind, target, fitting.isEmpty() ? otherwise : Expectation.PREDICTED));
  }

  private void addUnseen(Kind kind, List<String> predictions) {
    for (String prediction : predictions) {
      if (!fulfilled.contains(prediction)) {
        attempts.add(new Attempt(kind, prediction, Expectation.UNSEEN));
      }
    }
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
