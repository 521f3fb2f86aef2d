package dev.skillmoat.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.registry.Api;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.index.WellKnownIndex;
import dev.skillmoat.server.web.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads each route that reads a registry, with versions and words chosen at random. */
final class RegistryReads {
  private static final double WARM_UP_SECONDS = 15;
  private static final double SECONDS_EACH = 0.4;

  private final Map<String, Supplier<String>> paths = new LinkedHashMap<>();
  private final Stock stock;
  private final List<String> words;

  RegistryReads(Stock stock) {
    this.stock = stock;
    words =
        stock.samples.stream()
            .flatMap(sample -> Stream.of(sample.description().split("\\W+")))
            .toList();
    paths.put("Resolve, with both proofs", () -> resolve(any()));
    paths.put("Download a version", () -> Api.archiveOf(any()));
    paths.put("Download by digest", () -> Api.CONTENTS + "/" + any().digest());
    paths.put("Search", () -> Api.SEARCH + query());
    paths.put("The versions of a skill that has 1% of all", () -> Api.SKILLS + "/" + Stock.BUSY);
    paths.put("1,000 versions", () -> Api.VERSIONS + "?start=" + index());
    paths.put("1,000 log entries", () -> Api.ENTRIES + "?start=" + index());
    paths.put("All withdrawals, 1% of versions", () -> Api.WITHDRAWALS);
    paths.put("Log proofs", () -> Api.PROOF + "?index=" + index() + "&since=" + index());
    paths.put("Checkpoint", () -> Api.CHECKPOINT);
    paths.put("The registry's key", () -> Api.ABOUT);
    paths.put("Index of all skills", () -> WellKnownIndex.PATH);
    paths.put("Index of a namespace", () -> "/" + any().namespace() + WellKnownIndex.PATH);
    paths.put("Discover", () -> "/discover" + query());
    paths.put("Page: search", () -> "/" + query());
    paths.put("Page: a namespace", () -> "/skills/" + any().namespace());
    paths.put("Page: a skill, first view", () -> Words.pageOf(any()));
    paths.put("Page: a skill that has 1% of all versions", () -> "/skills/" + Stock.BUSY);
    paths.put("Page: a file", () -> "/skills/" + Stock.BUSY + "/1.0.0/file?path=SKILL.md");
    paths.put("Page: the log", () -> "/log?before=" + index());
    paths.put("Page: the audit form", () -> "/check");
    paths.put("Badge", () -> "/badges/" + any().skill() + ".svg");
    paths.put("Style sheet", () -> "/static/site.css");
  }

  void measure(String url, Table table) {
    var load = new Load(url);
    Supplier<List<byte[]>> both =
        () -> {
          Ref ref = any();
          return List.of(Load.get(resolve(ref)), Load.get(Api.archiveOf(ref)));
        };
    paths.values().forEach(path -> load.repeat(SECONDS_EACH / 2, () -> Load.get(path.get())));
    load.run(WARM_UP_SECONDS, both);
    table.add("Resolve, then download", load.run(2, both));
    paths.forEach(
        (label, path) -> table.add(label, load.repeat(SECONDS_EACH, () -> Load.get(path.get()))));
    byte[] login = Load.post("/login", "text/plain", "token=wrong".getBytes(UTF_8));
    table.add("Page: log in", new Load(url, 401, "").repeat(SECONDS_EACH, () -> login));
  }

  private Ref any() {
    return Load.any(stock.refs);
  }

  private int index() {
    return ThreadLocalRandom.current().nextInt(stock.refs.size());
  }

  private String resolve(Ref ref) {
    return Api.RESOLVE + "?ref=" + ref + "&since=" + index();
  }

  /** Up to three words, as often as descriptions use them. */
  private String query() {
    return Stream.generate(() -> Load.any(words))
        .limit(ThreadLocalRandom.current().nextInt(4))
        .collect(Collectors.joining("+", "?q=", ""));
  }
}
