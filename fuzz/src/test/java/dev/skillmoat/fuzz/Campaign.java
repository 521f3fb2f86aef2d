package dev.skillmoat.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.skillmoat.base.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One run of Jazzer on some targets. Seeds, scratch files and failing inputs go in its folder. */
record Campaign(List<Target> targets, Path folder) {
  private static final int LONGEST_INPUT = 4096;
  private static final String JAZZER = "com.code_intelligence.jazzer.";
  private static final List<String> DISABLED_HOOKS =
      List.of(
          JAZZER + "runtime.TraceCmpHooks",
          JAZZER + "sanitizers.RegexRoadblocks",
          // It feeds the scratch folder's name to the mutator, so that no run would repeat.
          JAZZER + "sanitizers.FilePathTraversal");

  /** What {@code scripts/fuzz} runs: {@code TARGET|GROUP|all|FILE SECONDS}. */
  static void main(String[] args) throws IOException, InterruptedException {
    Path kept = Needs.checkout().resolve("target/fuzz");
    if (Files.isRegularFile(Path.of(args[0]))) {
      var replay = new Campaign(Target.all(), kept.resolve("replay"));
      String input = Path.of(args[0]).toAbsolutePath().toString();
      System.exit(replay.jazzer(List.of(input)).inheritIO().start().waitFor() == 0 ? 0 : 1);
    }
    Map<String, List<Target>> named = new LinkedHashMap<>();
    for (Target.Group group : Target.Group.values()) {
      named.put(group.name().toLowerCase(Locale.ROOT), group.targets());
    }
    List<String> chosen = args[0].equals("all") ? List.copyOf(named.keySet()) : List.of(args[0]);
    Target.all().forEach(target -> named.put(target.name(), List.of(target)));
    if (!named.keySet().containsAll(chosen)) {
      System.err.println("error: no such group, target or file: " + args[0]);
      System.err.println("hint: the groups and targets are " + String.join(" ", named.keySet()));
      System.exit(3);
    }
    boolean sound = true;
    for (String name : chosen) {
      sound &= new Campaign(named.get(name), kept.resolve(name)).lasting(args[1]);
    }
    System.exit(sound ? 0 : 1);
  }

  Path log() {
    return folder.resolve("log");
  }

  /** Tries a fixed number of inputs from a fixed seed, with no clock. Says whether all held. */
  boolean ofRuns(int runs) throws IOException, InterruptedException {
    return run("-seed=1", "-runs=" + runs, "-timeout=0");
  }

  /** Goes on from the inputs that earlier runs found, and past the first failure. */
  private boolean lasting(String seconds) throws IOException, InterruptedException {
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    boolean ended =
        run("-max_total_time=" + seconds, "-timeout=20", "--keep_going=20", corpus.toString());
    List<String> lines = Files.readAllLines(log(), ISO_8859_1);
    boolean sound = ended && lines.stream().noneMatch(line -> line.startsWith("== Java Exception"));
    String tally = lines.stream().filter(line -> line.startsWith("Done ")).findFirst().orElse("");
    System.out.printf("%-16s %s%n", folder.getFileName(), sound ? tally : "FAILED: " + log());
    return sound;
  }

  private boolean run(String... options) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("-seed_inputs=@" + laySeeds()));
    arguments.addAll(List.of(options));
    var jazzer = jazzer(arguments).redirectErrorStream(true).redirectOutput(log().toFile());
    return jazzer.start().waitFor() == 0;
  }

  /** A list of files, since the order in a folder differs from machine to machine. */
  private Path laySeeds() throws IOException {
    Path seeds = Files.createDirectories(folder.resolve("seeds"));
    List<String> files = new ArrayList<>();
    for (Target target : targets) {
      for (byte[] seed : target.seeds()) {
        Path file = Files.writeString(seeds.resolve("" + files.size()), target.name() + "\n");
        files.add(Files.write(file, seed, APPEND).toString());
      }
    }
    return Files.writeString(folder.resolve("seeds.txt"), String.join(",", files));
  }

  private ProcessBuilder jazzer(List<String> arguments) throws IOException {
    Path scratch = Files.createDirectories(folder.resolve("scratch"));
    List<String> command =
        Jvm.command(
            "-Xmx512m",
            "-XX:+EnableDynamicAgentLoading",
            "-XX:-OmitStackTraceInFastThrow",
            "-Djava.io.tmpdir=" + scratch,
            JAZZER + "Jazzer",
            "--target_class=" + Fuzzer.class.getName(),
            "--target_args=" + String.join(" ", targets.stream().map(Target::name).toList()),
            "--instrumentation_includes=dev.skillmoat.**",
            "--instrumentation_excludes=dev.skillmoat.fuzz.**",
            "--custom_hook_includes=dev.skillmoat.**",
            // Tracing comparisons slows the scanner severalfold, and the seeds supply its words.
            "--trace=cov",
            "--disabled_hooks=" + String.join(":", DISABLED_HOOKS),
            "--reproducer_path=" + scratch,
            "-artifact_prefix=" + folder + "/",
            "-max_len=" + LONGEST_INPUT,
            "-reload=0");
    command.addAll(arguments);
    var jazzer = new ProcessBuilder(command).directory(scratch.toFile());
    // The scanner then throws what it would otherwise report as a file not analysed.
    jazzer.environment().put("SKILLMOAT_DEBUG", "1");
    return jazzer;
  }
}
