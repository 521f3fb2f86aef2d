package dev.skillmoat.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What Jazzer calls. Its arguments are the names of the targets that may be run. */
public final class Fuzzer {
  private static final Map<String, Target> TARGETS = new HashMap<>();

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] names) {
    Target.all().forEach(target -> TARGETS.put(target.name(), target));
    TARGETS.keySet().retainAll(List.of(names));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    int end = 0;
    while (end < input.length && input[end] != '\n') {
      end++;
    }
    Target target = TARGETS.get(new String(input, 0, end, ISO_8859_1));
    if (target != null && end < input.length) {
      target.check().accept(Arrays.copyOfRange(input, end + 1, input.length));
    }
  }
}
