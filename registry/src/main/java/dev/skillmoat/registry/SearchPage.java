package dev.skillmoat.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One page of a search, best first. Pages count from 1. */
public record SearchPage(long total, long page, long pages, List<Hit> hits) {
  /**
   * A skill's newest good version.
   *
   * @param score its audit's, from 0 to 100
   * @param tokens what its {@code SKILL.md} costs an agent
   * @param why the reason for its rank
   */
  public record Hit(Release release, long score, long tokens, String why) {}

  static SearchPage fromJson(Node json) {
    List<Hit> hits = new ArrayList<>();
    for (Node hit : json.get("results").asList()) {
      hits.add(
          new Hit(
              Release.fromJson(hit),
              hit.get("score").asLong(),
              hit.get("tokens").asLong(),
              hit.get("rank_reason").text()));
    }
    return new SearchPage(
        json.get("total").asLong(), json.get("page").asLong(), json.get("pages").asLong(), hits);
  }

  public Map<String, @Nullable Object> toJson() {
    List<Object> results = new ArrayList<>();
    for (Hit hit : hits) {
      var result = hit.release.toJson();
      result.putAll(Json.object("score", hit.score, "tokens", hit.tokens, "rank_reason", hit.why));
      results.add(result);
    }
    return Json.object("total", total, "page", page, "pages", pages, "results", results);
  }
}
