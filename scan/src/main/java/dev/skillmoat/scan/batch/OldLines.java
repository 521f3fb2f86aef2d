package dev.skillmoat.scan.batch;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.skillmoat.scan.Finding;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells which of a model's findings stand at a line that the old version had too. To ask the model
 * about both versions would not tell, since its answers vary.
 */
final class OldLines implements Predicate<Finding> {
  private final Skill before;
  private final Skill after;
  private final Map<String, Set<String>> byFile = new HashMap<>();

  OldLines(Skill before, Skill after) {
    this.before = before;
    this.after = after;
  }

  @Override
  public boolean test(Finding finding) {
    return byFile.computeIfAbsent(finding.file(), this::oldIn).contains(finding.fingerprint());
  }

  // A line that stands more often than it did is new: a copy can be an order where it was a quote.
  private Set<String> oldIn(String file) {
    Map<String, Long> was = counts(before, file);
    Map<String, Long> now = counts(after, file);
    now.entrySet().removeIf(line -> line.getValue() > was.getOrDefault(line.getKey(), 0L));
    return now.keySet();
  }

  private static Map<String, Long> counts(Skill skill, String file) {
    String text = skill.file(file).map(SkillFile::text).orElse("");
    return text.lines().collect(groupingBy(Opinion::fingerprint, HashMap::new, counting()));
  }
}
