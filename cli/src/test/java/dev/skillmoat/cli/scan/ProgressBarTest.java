package dev.skillmoat.cli.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.cli.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  @Test
  void appearsOnlyOnALongScanAtATerminalAndErasesItself() {
    assertThat(drawn(true, Duration.ofSeconds(1)))
        .isEqualTo(
            "\r\033[Kscanning " + "█".repeat(15) + "░".repeat(15) + " 1 of 4 skills\r\033[K");
    assertThat(drawn(true, Duration.ofMillis(100))).isEmpty();
    assertThat(drawn(false, Duration.ofSeconds(1))).isEmpty();
  }

  private static String drawn(boolean atTerminal, Duration elapsed) {
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
            new PrintStream(err, true, UTF_8),
            Map.of(),
            Path.of(""),
            () -> atTerminal);
    var clock = new AtomicLong();
    try (var bar = new ProgressBar(terminal, clock::get)) {
      clock.set(elapsed.toNanos());
      bar.advance(1, 4, 0.5);
      bar.advance(2, 4, 0.6);
    }
    return err.toString(UTF_8);
  }
}
