package dev.skillmoat.audit;

import dev.skillmoat.base.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result for one aspect.
 *
 * @param value from 0 to 100, or null where it was not tested
 * @param facts what else the API says of it; a "findings" here replaces the issues' messages
 */
public record Score(
    @Nullable Integer value, List<Issue> issues, Map<String, @Nullable Object> facts) {
  public static final int PASS_FROM = 80;
  public static final int WARNING_FROM = 50;

  /** What is left of 100 after these flaws. */
  static Score after(List<Flaw> flaws, Map<String, @Nullable Object> facts) {
    int lost = flaws.stream().mapToInt(Flaw::points).sum();
    return new Score(Math.max(0, 100 - lost), flaws.stream().map(Flaw::issue).toList(), facts);
  }

  /** The word that a certificate has for it. */
  public String check() {
    if (value == null) {
      return "not_tested";
    }
    return value >= PASS_FROM ? "pass" : value >= WARNING_FROM ? "warning" : "fail";
  }

  Map<String, @Nullable Object> toJson() {
    var json =
        Json.object("score", value, "findings", issues.stream().map(Issue::message).toList());
    json.putAll(facts);
    return json;
  }
}
