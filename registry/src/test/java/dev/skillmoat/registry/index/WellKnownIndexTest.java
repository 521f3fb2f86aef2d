package dev.skillmoat.registry.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Site;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WellKnownIndexTest {
  @AutoClose final Site site = new Site();
  @AutoClose final Site other = new Site().serve("/notes.md", "text");
  final Http http = Http.from(Map.of()).withResolver(Site.NO_NAMES);

  WellKnownIndexTest() throws IOException {}

  @Test
  void isFoundUnderABaseAndGivesCheckedBytes() {
    IndexEntry entry = entry("notes", "notes/SKILL.md", "text");
    list("/team", entry).serve("/team/.well-known/agent-skills/notes/SKILL.md", "text");
    for (String base : List.of("/team", "/team/", "/team" + WellKnownIndex.PATH)) {
      WellKnownIndex index = fetch(base).orElseThrow();
      assertThat(index.entries()).containsExactly(entry);
      assertThat(new String(index.download(http, entry), UTF_8)).isEqualTo("text");
    }
    assertThat(fetch("/none")).isEmpty();
  }

  @Test
  void aBadEntryFailsAlone() {
    list(
            "",
            entry("changed", "/a", "other text"),
            entry("../up", "/a", "text"),
            entry("elsewhere", other.url("/notes.md"), "text"),
            entry("good", "/a", "text"))
        .serve("/a", "text");
    WellKnownIndex index = fetch("").orElseThrow();
    List<String> reasons = List.of("does not match", "its name", "not on the public internet");
    for (int i = 0; i < reasons.size(); i++) {
      IndexEntry entry = index.entries().get(i);
      assertThatThrownBy(() -> index.download(http, entry)).hasMessageContaining(reasons.get(i));
    }
    assertThat(index.download(http, index.entries().getLast())).hasSize(4);
    assertThat(other.visits).isEmpty();
  }

  @Test
  void anotherVersionIsRefused() {
    site.serve(WellKnownIndex.PATH, "{\"$schema\": \"9.0.0\", \"skills\": []}");
    assertThatThrownBy(() -> fetch("")).hasMessageContaining("not a skill index of a version");
  }

  private Optional<WellKnownIndex> fetch(String base) {
    return WellKnownIndex.fetch(http, Request.typed(site.url(base)));
  }

  private Site list(String base, IndexEntry... entries) {
    return site.serve(
        base + WellKnownIndex.PATH, 200, Json.compact(WellKnownIndex.toJson(List.of(entries))));
  }

  private static IndexEntry entry(String name, String url, String text) {
    return new IndexEntry(name, IndexEntry.SKILL_MD, "Notes.", url, "sha256:" + Sha256.hex(text));
  }
}
