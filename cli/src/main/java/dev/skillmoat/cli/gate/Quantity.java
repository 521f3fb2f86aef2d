package dev.skillmoat.cli.gate;

import dev.skillmoat.cli.Invocation;
import java.util.Locale;
import java.util.Optional;

/** A kind of amount, as people type and read it. */
enum Quantity {
  /** In bytes. A bare number is megabytes. */
  SIZE("a size such as 512M or 2G", 1L << 40),
  /** In milliseconds. A bare number is seconds. */
  TIME("a time such as 90s or 5m", 365L * 24 * 3_600_000),
  COUNT("a whole number such as 64", 1_000_000);

  private final String example;
  private final long most;

  Quantity(String example, long most) {
    this.example = example;
    this.most = most;
  }

  Optional<Long> of(Invocation call, String option) {
    Optional<String> typed = call.value(option);
    if (typed.isEmpty()) {
      return Optional.empty();
    }
    double amount = parse(typed.get().strip().toLowerCase(Locale.ROOT));
    if (amount < 1 || amount > most || (this == COUNT && amount % 1 != 0)) {
      throw call.misuse("--" + option + " needs " + example + ", not \"" + typed.get() + "\"");
    }
    return Optional.of((long) amount);
  }

  static String size(long bytes) {
    if (bytes % (1 << 20) == 0) {
      return (bytes >> 20) + " MB";
    }
    return bytes % 1024 == 0 ? (bytes >> 10) + " KB" : bytes + " bytes";
  }

  static String time(long millis) {
    return millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
  }

  /** Zero if it is not an amount of this kind. */
  private double parse(String text) {
    int end = 0;
    while (end < text.length() && "0123456789.".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    try {
      return Double.parseDouble(text.substring(0, end)) * unit(text.substring(end).strip());
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  private long unit(String name) {
    return switch (this) {
      case SIZE ->
          switch (name) {
            case "b" -> 1;
            case "k", "kb", "kib" -> 1L << 10;
            case "", "m", "mb", "mib" -> 1L << 20;
            case "g", "gb", "gib" -> 1L << 30;
            default -> 0;
          };
      case TIME ->
          switch (name) {
            case "ms" -> 1;
            case "", "s", "sec" -> 1000;
            case "m", "min" -> 60_000;
            case "h" -> 3_600_000;
            default -> 0;
          };
      case COUNT -> name.isEmpty() ? 1 : 0;
    };
  }
}
