package dev.skillmoat.trust;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.StoreFile;
import dev.skillmoat.trust.store.TrustStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the first release wrote, which every later one must open. */
class SamplesTest {
  private static final Path SAMPLES =
      Needs.checkout().resolve("trust/src/test/resources/samples/v1");

  @TempDir Path scratch;

  @Test
  void theStoreTheKeysAndASignedSkillStillAgree() throws IOException {
    TrustStore store = new StoreFile(SAMPLES.resolve("trust.json")).read();
    Skill notes = Skill.read(SAMPLES.resolve("notes"));
    Verification result = new Verifier(store, new Desk(scratch).dirs).verify(notes, null);
    assertThat(result.level()).isEqualTo(Level.VERIFIED);
    assertThat(result.signer())
        .contains(SigningKey.read(SAMPLES.resolve("sample.key")).signer())
        .contains(Publisher.key(SAMPLES.resolve("sample.pub")).signer());
    assertThat(Json.pretty(store.toJson()))
        .isEqualTo(Files.readAllBytes(SAMPLES.resolve("trust.json")));
    assertThat(Manifest.of(notes, null).bytes())
        .isEqualTo(notes.file(Manifest.FILE).orElseThrow().bytes());
  }

  @Test
  void aNewerManifestIsRefusedByItsSchema() {
    assertThatThrownBy(() -> Manifest.parse("{\"schema\": 2, \"new\": 1}".getBytes(UTF_8)))
        .hasMessage("skill.manifest.json has schema 2, and this Skillmoat reads 1");
  }
}
