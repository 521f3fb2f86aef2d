package dev.skillmoat.gate.guard;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Judges many skills on all cores, so that one that cannot be judged shelters no other. */
final class AtOnce {
  private AtOnce() {}

  /** In the items' order. Each result is given, or its failure thrown, when it is asked for. */
  static <T, R> List<Supplier<R>> map(List<T> items, Function<T, R> judge) {
    return items.parallelStream().map(item -> attempt(item, judge)).toList();
  }

  private static <T, R> Supplier<R> attempt(T item, Function<T, R> judge) {
    try {
      R result = judge.apply(item);
      return () -> result;
    } catch (RuntimeException | VirtualMachineError e) {
      return () -> {
        throw e;
      };
    }
  }
}
