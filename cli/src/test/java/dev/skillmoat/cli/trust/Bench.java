package dev.skillmoat.cli.trust;

import dev.skillmoat.cli.Shell;
import dev.skillmoat.gate.guard.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;

/** A scratch user, generated skills and a stopwatch, for a table of a small and a large input. */
public final class Bench implements AutoCloseable {
  /** One step of a round, on the input of one scale. */
  public interface Step {
    void run(int scale) throws Exception;
  }

  public static final List<Integer> SCALES = List.of(1, 10);
  public static final Step NOTHING = _ -> {};

  private static final List<String> WORDS =
      List.of(
          ("sort each note by its subject and date then file the summary under a short heading that"
                  + " names who asked for it when the draft is ready compare both tables row by row")
              .split(" "));
  private static final int FILE_BYTES = 5500;

  public final Path scratch = Files.createTempDirectory("skillmoat-bench").toRealPath();
  public final Shell shell = new Shell(scratch);

  private final String launcher;
  private final Pattern rows;
  private final Random random = new Random(1);

  /** The arguments are the launcher and, for only some rows, a pattern that their labels hold. */
  public Bench(String[] args) throws IOException {
    launcher = args[0];
    rows = Pattern.compile(args.length > 1 ? args[1] : "");
  }

  /** Writes a skill of 4 files and 22 KB, the median of those published, times the scale. */
  public Path skill(String folder, int scale, String needs) throws IOException {
    String name = Path.of(folder).getFileName().toString();
    String head =
        "---\nname: %s\ndescription: Sorts notes.\nmetadata:\n  dependencies: [%s]\n---\n"
            .formatted(name, needs);
    shell.write(folder + "/SKILL.md", head + lines("%s.\n"));
    for (int i = 1; i < 4 * scale; i++) {
      if (i % 4 == 3) {
        shell.write(folder + "/scripts/count" + i + ".py", lines("print(len(\"%s\".split()))\n"));
      } else {
        shell.write(folder + "/references/part" + i + ".md", lines("- %s.\n"));
      }
    }
    return shell.project.resolve(folder);
  }

  /** Runs a command in this JVM, to set something up. */
  public void type(String line) {
    Shell.Result result = shell.run(line.split(" "));
    if (result.code() != 0) {
      throw new AssertionError(line + ": " + result);
    }
  }

  /** Runs a command through the launcher. */
  public void launch(String line) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(launcher));
    words.addAll(List.of(line.split(" ")));
    var builder = new ProcessBuilder(words).directory(shell.project.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
    builder.environment().putAll(shell.environment);
    builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    if (builder.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor() != 0) {
      throw new AssertionError(line + " failed");
    }
  }

  /**
   * Prints the median time at each scale. A fifth as many rounds go before, and are not counted.
   */
  public void row(String label, int rounds, Step before, Step timed) throws Exception {
    if (!rows.matcher(label).find()) {
      return;
    }
    var line = new StringBuilder("| " + label + " |");
    for (int scale : SCALES) {
      long[] nanos = new long[rounds];
      for (int i = -rounds / 5; i < rounds; i++) {
        before.run(scale);
        long start = System.nanoTime();
        timed.run(scale);
        nanos[Math.max(0, i)] = System.nanoTime() - start;
      }
      Arrays.sort(nanos);
      double millis = nanos[rounds / 2] / 1e6;
      line.append(String.format(Locale.ROOT, millis < 10 ? " %.2f ms |" : " %.0f ms |", millis));
    }
    System.out.println(line);
  }

  @Override
  public void close() {
    Trees.delete(scratch);
  }

  private String lines(String form) {
    var text = new StringBuilder();
    while (text.length() < FILE_BYTES) {
      var words = random.ints(12, 0, WORDS.size()).mapToObj(WORDS::get).toList();
      text.append(form.formatted(String.join(" ", words)));
    }
    return text.toString();
  }
}
