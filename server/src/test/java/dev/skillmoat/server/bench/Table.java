package dev.skillmoat.server.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Figures by their labels, as the rows of a Markdown table. */
final class Table {
  private final Map<String, List<String>> rows = new LinkedHashMap<>();

  /** It is printed at exit, so that a run that is cut short still gives what it has. */
  Table() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::print));
  }

  /** Fills the row's next cell. */
  synchronized void add(String label, String figure) {
    rows.computeIfAbsent(label, _ -> new ArrayList<>()).add(figure);
  }

  private synchronized void print() {
    rows.forEach((label, cells) ->
        System.out.println("| " + label + " | " + String.join(" | ", cells) + " |"));
  }

  /** The median time of so many runs, each of which is told its number. */
  static String median(int runs, IntConsumer job) {
    long[] nanos =
        IntStream.range(0, runs)
            .mapToLong(run -> {
              long start = System.nanoTime();
              job.accept(run);
              return System.nanoTime() - start;
            })
            .sorted()
            .toArray();
    return time(nanos[runs / 2]);
  }

  static String time(long nanos) {
    return nanos < 1e5
        ? "%.0f µs".formatted(nanos / 1e3)
        : (nanos < 1e7 ? "%.1f ms" : "%,.0f ms").formatted(nanos / 1e6);
  }
}
