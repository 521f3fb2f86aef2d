package dev.skillmoat.trust.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SigningKeyTest {

  @TempDir Path scratch;

  @Test
  void aKeyIsFoundBehindAnotherAndInsideOtherFormats() throws IOException {
    SigningKey key = SigningKey.generate();
    key.write(scratch.resolve("a.key"), scratch.resolve("a.pub"));
    SigningKey.generate().write(scratch.resolve("b.key"), scratch.resolve("b.pub"));
    String own = Files.readString(scratch.resolve("a.key"));
    String other = Files.readString(scratch.resolve("b.key"));

    Predicate<String> holdsIt = key::isIn;
    assertThat(holdsIt)
        .accepts(other + own, "NOT ENCRYPTED\n" + own, own.indent(4), own.replace("\n", "\\n"))
        .rejects(other, Files.readString(scratch.resolve("a.pub")), own.substring(0, 40));
  }
}
