package dev.skillmoat.server.registry.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.AuditVerdict;
import dev.skillmoat.audit.cost.Density;
import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.server.registry.store.Rating;
import dev.skillmoat.server.registry.store.Stored;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogTest {
  /** Skills come, change and go, and the index must answer as reading every one would. */
  @Test
  void searchFindsWhatAPlainScanFinds() {
    var random = new Random(1);
    var catalog = new Catalog();
    Map<String, Stored> newest = new HashMap<>();
    for (int step = 0; step < 2000; step++) {
      Stored version = version(random);
      catalog.update(List.of(version));
      newest.put(version.ref().skill(), version);
      String query = text(random, 5);
      List<Stored> expected =
          newest.values().stream()
              .filter(Stored::isOffered)
              .filter(one ->
                  Stream.of(query.toLowerCase(Locale.ROOT).split(" "))
                      .allMatch(
                          (one.ref().skill() + " " + one.release().description())
                                  .toLowerCase(Locale.ROOT)
                              ::contains))
              .sorted(Comparator.comparing(one -> one.rating().standing(), Standing.BEST_FIRST))
              .toList();
      Catalog.Matches matches = catalog.search(query, 2, 5);
      assertThat(matches.matched()).as(query).isEqualTo(expected.size());
      assertThat(matches.page()).as(query).isEqualTo(expected.stream().skip(2).limit(5).toList());
    }
  }

  private static Stored version(Random random) {
    var ref = new Ref("team", "n" + random.nextInt(60), "1", "");
    Release.Status status = Release.Status.of(false, false, random.nextInt(5) == 0);
    var standing =
        new Standing(
            AuditVerdict.PASS_BASIC_AUDIT, random.nextInt(90, 100), Density.LOW, 0, ref.name());
    return new Stored(
        new Release(ref, "", text(random, 30), "safe", status, "", "", 0),
        new Rating("", Verdict.SAFE, standing, 0),
        "",
        true,
        false,
        null);
  }

  private static String text(Random random, int longest) {
    return random
        .ints(random.nextInt(longest), 0, 5)
        .mapToObj(i -> "abCé ".substring(i, i + 1))
        .collect(Collectors.joining());
  }
}
