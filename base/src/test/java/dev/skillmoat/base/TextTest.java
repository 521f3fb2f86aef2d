package dev.skillmoat.base;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void aByteOrderMarkChoosesTheEncodingAndIsDropped() {
    for (var encoding : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertThat(Text.decode("\uFEFFcafé 😀".getBytes(encoding))).isEqualTo("café 😀");
    }
  }

  @Test
  void whatCouldMisleadATerminalIsSpelledOut() {
    assertThat(Text.printable("é\033[2J\n\u202E" + Character.toString(0xE0041) + "😀"))
        .isEqualTo("é<U+001B>[2J<U+000A><U+202E><U+E0041>😀");
  }
}
