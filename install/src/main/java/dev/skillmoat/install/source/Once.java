package dev.skillmoat.install.source;

import dev.skillmoat.base.SkillmoatException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers answers and failures, so that many skills of one source cost one fetch or time-out. */
final class Once<T> {
  private final Map<String, T> answers = new HashMap<>();
  private final Map<String, SkillmoatException> failures = new HashMap<>();

  T get(String key, Supplier<T> fetch) {
    SkillmoatException failure = failures.get(key);
    if (failure != null) {
      throw failure;
    }
    try {
      return answers.computeIfAbsent(key, _ -> fetch.get());
    } catch (SkillmoatException e) {
      failures.put(key, e);
      throw e;
    }
  }

  Collection<T> answers() {
    return answers.values();
  }
}
