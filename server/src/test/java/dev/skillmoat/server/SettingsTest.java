package dev.skillmoat.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @TempDir Path scratch;

  @Test
  void aConfigFileHasTheOptionsNamesAndOptionsWin() throws IOException {
    Settings settings =
        configured(
                """
                port: 9000
                data: state
                public-url: HTTPS://Skills.Example:443/
                allow-host: [a.internal, b.internal]
                no-rate-limit: true
                quiet: false
                """)
            .with(Setting.PORT, "9001");
    assertThat(settings.port()).isEqualTo(9001);
    assertThat(settings.dataFolder()).isEqualTo(scratch.resolve("etc/state"));
    assertThat(settings.publicUrl()).hasValue("https://skills.example");
    assertThat(settings.values(Setting.ALLOW_HOST)).containsExactly("a.internal", "b.internal");
    assertThat(settings.has(Setting.NO_RATE_LIMIT)).isTrue();
    assertThat(settings.has(Setting.QUIET)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "prot: 1 | serve.yaml:1: unknown key \"prot\"",
        "port: http | serve.yaml:1: \"port\" must be a number from 0 to 65535",
        "host: [a, b] | serve.yaml:1: \"host\" needs one value",
        "database: | serve.yaml:1: \"database\" needs one value",
        "'  ' | serve.yaml is empty",
        "allow-host: a.example, b.example | takes one host at a time",
        "quiet: no | serve.yaml:1: \"quiet\" must be true or false",
        "public-url: https://a.example/b | with no path",
        "trusted-proxy: proxy.example | must be like 10.0.0.5",
        "database: mysql://me:secret@127.0.0.1/a | must be like postgresql://",
        "data: serve.yaml | not a folder",
        "tls-key: a.pem | must be given together"
      })
  void aMistakeIsNamed(String line, String message) {
    assertThatThrownBy(() -> new Running(configured(line)))
        .hasMessageContaining(message)
        .hasMessageNotContaining("secret");
  }

  @Test
  void servesHttpsFromPemFiles() throws IOException {
    var held = new HeldCertificate.Builder().addSubjectAlternativeName("127.0.0.1").build();
    Path chain = Files.writeString(scratch.resolve("chain.pem"), held.certificatePem());
    Files.writeString(scratch.resolve("key.pem"), held.privateKeyPkcs8Pem().indent(2));
    Files.writeString(
        scratch.resolve("damaged.pem"), held.privateKeyPkcs8Pem().replace("\nM", "\n!"));
    Files.writeString(
        scratch.resolve("other.pem"), new HeldCertificate.Builder().build().privateKeyPkcs8Pem());
    Settings settings = Running.settings(scratch).with(Setting.TLS_CERT, "chain.pem");

    assertThatThrownBy(() -> new Running(settings.with(Setting.TLS_KEY, "other.pem")))
        .hasMessageContaining("other.pem is not the key of");
    assertThatThrownBy(() -> new Running(settings.with(Setting.TLS_KEY, "damaged.pem")))
        .hasMessageContaining("damaged.pem is damaged");
    try (var running = new Running(settings.with(Setting.TLS_KEY, "key.pem"))) {
      assertThat(running.server.url()).startsWith("https://");
      assertThat(Running.HTTP.withCaFile(chain).send(running.to("/health")).isOk()).isTrue();
    }
  }

  private Settings configured(String yaml) throws IOException {
    Path file = Files.createDirectories(scratch.resolve("etc")).resolve("serve.yaml");
    return Running.settings(scratch).withConfig(Files.writeString(file, yaml));
  }
}
