package dev.skillmoat.server.registry.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionOrderTest {
  @Test
  void ordersAsSemanticVersioningDoesAndAnyOtherTextToo() {
    List<String> ascending =
        List.of(
            "0.9",
            "1.0.0-alpha",
            "1.0.0-alpha.1",
            "1.0.0-alpha.beta",
            "1.0.0-beta",
            "1.0.0-beta.2",
            "1.0.0-beta.11",
            "1.0.0-rc.1",
            "1.0.0",
            "1.0.0+2",
            "1.0.0+10",
            "v1.9",
            "1.10",
            "2026-09-30",
            "2026-10-01",
            "99999999999999999999999",
            "nightly");
    for (int i = 0; i < ascending.size(); i++) {
      for (int j = 0; j < ascending.size(); j++) {
        assertThat(Integer.signum(compare(ascending.get(i), ascending.get(j))))
            .as("%s, %s", ascending.get(i), ascending.get(j))
            .isEqualTo(Integer.compare(i, j));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1.2.9, 1.2.10",
    "2.0.0-rc.1, 2.0.0",
    "v3, 4",
    "1.0.0+b, 1.0.1",
    "nightly, nightly.1"
  })
  void theNextVersionIsHigher(String version, String next) {
    assertThat(new VersionOrder(version).next()).isEqualTo(next);
    assertThat(compare(next, version)).isPositive();
  }

  private static int compare(String first, String second) {
    return VersionOrder.LOWEST_FIRST.compare(new VersionOrder(first), new VersionOrder(second));
  }
}
