package dev.skillmoat.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryGaugeTest {
  private static final long LIMIT = 256 << 20;

  private final MemoryGauge gauge = new MemoryGauge();
  @TempDir Path proc;

  @Test
  void oneProcessPastTheLimitNeedsNoSecondLookAndASumDoes() throws IOException {
    assertThat(new MemoryGauge().isOver(List.of(member(2, 1, 257)), LIMIT)).isTrue();
    var two = List.of(member(2, 1, 130), member(3, 1, 130));
    assertThat(gauge.isOver(two, LIMIT)).isFalse();
    assertThat(gauge.isOver(two, LIMIT)).isTrue();
  }

  @Test
  void theNextLookComesSoonerAsTheLimitNears() throws IOException {
    gauge.isOver(List.of(member(2, 1, 16)), LIMIT);
    assertThat(gauge.millisToLimit()).isGreaterThan(ProcessTree.USUAL_PAUSE_MILLIS);
    gauge.isOver(List.of(member(2, 1, 250)), LIMIT);
    assertThat(gauge.millisToLimit()).isZero();
  }

  @Test
  void aThreadHasOneChildThatOnlySeemsToHoldItsMemory() throws IOException {
    gauge.isOver(List.of(member(2, 1, 200), member(3, 2, 200)), LIMIT);
    assertThat(gauge.millisToLimit()).isPositive();
    gauge.isOver(List.of(member(2, 1, 200), member(4, 2, 200), member(5, 2, 200)), LIMIT);
    assertThat(gauge.millisToLimit()).isNegative();
  }

  private MemoryGauge.Member member(int pid, int parent, int megabytes) throws IOException {
    Path folder = Files.createDirectories(proc.resolve(Integer.toString(pid)));
    Files.writeString(
        folder.resolve("status"),
        "Name: a\nPPid: %d\nVmSize: 999999 kB\nRssAnon: %d kB\nThreads: 1\n"
            .formatted(parent, megabytes << 10));
    return MemoryGauge.Member.read(folder.toFile());
  }
}
