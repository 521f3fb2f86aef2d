package dev.skillmoat.base;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Works on many items on all cores, so that one that fails costs the others nothing. */
public final class AtOnce {
  private AtOnce() {}

  /** In the items' order. Each result is given, or its failure thrown, when it is asked for. */
  public static <T, R> List<Supplier<R>> map(List<T> items, Function<T, R> work) {
    return items.size() == 1
        ? List.of(() -> work.apply(items.getFirst()))
        : items.parallelStream().map(item -> attempt(item, work)).toList();
  }

  private static <T, R> Supplier<R> attempt(T item, Function<T, R> work) {
    try {
      R result = work.apply(item);
      return () -> result;
    } catch (OutOfMemoryError _) {
      return () -> work.apply(item); // a neighbour may have been at fault, so it gets a turn alone
    } catch (RuntimeException | VirtualMachineError e) {
      return () -> {
        throw e;
      };
    }
  }
}
