package dev.skillmoat.server.web;

import dev.skillmoat.registry.SearchPage;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.Query;
import dev.skillmoat.server.registry.Registry;
import dev.skillmoat.server.registry.SkillApi;
import dev.skillmoat.server.registry.catalog.Snapshot;
import dev.skillmoat.server.registry.store.Journal;
import dev.skillmoat.server.registry.store.Stored;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/** Search, a namespace's skills, and the log. */
public record ListPages(Pages pages, Registry registry) {
  private static final int PAGE = 50;

  /** An entry and its index. */
  public record Logged(long index, LogEntry entry) {}

  void mount() {
    pages.get("/", this::search);
    pages.get("/skills/{namespace}", this::namespace);
    pages.get("/log", this::log);
  }

  private void search(Context call) {
    pages.show(
        call, "search", "query", Query.words(call), "found", new SkillApi(registry).search(call));
  }

  private void namespace(Context call) {
    String namespace = Query.ref(call).namespace();
    List<Stored> skills = registry.snapshot(call).catalog().in(namespace);
    if (skills.isEmpty()) {
      throw new HttpFailure(404, "nothing has been published in " + namespace);
    }
    long last = Math.ceilDiv(skills.size(), PAGE);
    long page = Query.number(call, "page", 1, 1, last);
    List<SearchPage.Hit> hits =
        skills.stream().skip((page - 1) * PAGE).limit(PAGE).map(Stored::asHit).toList();
    pages.show(
        call,
        "namespace",
        "namespace",
        namespace,
        "found",
        new SearchPage(skills.size(), page, last, hits));
  }

  private void log(Context call) {
    Snapshot snapshot = registry.snapshot(call);
    long end = Math.min(snapshot.size(), Query.number(call, "before", snapshot.size()));
    List<Logged> entries = new ArrayList<>();
    for (Journal.Line line : registry.journal(log -> log.lines(end - PAGE, end))) {
      entries.addFirst(new Logged(line.index(), LogEntry.parse(line.text())));
    }
    String newer = end < snapshot.size() ? "/log?before=" + (end + PAGE) : "";
    String older = end > PAGE ? "/log?before=" + (end - PAGE) : "";
    pages.show(
        call, "log", "snapshot", snapshot, "entries", entries, "newer", newer, "older", older);
  }
}
