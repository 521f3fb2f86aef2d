package dev.skillmoat.audit.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.audit.Auditor;
import dev.skillmoat.audit.Samples;
import dev.skillmoat.audit.Subject;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CertificateTest {
  static final Instant NOW = Instant.parse("2027-01-03T00:00:00Z");

  final SigningKey key = SigningKey.generate();
  final Map<String, Object> fields =
      Certificate.issue("cert_1", Samples.audit(Samples.NOTES), NOW, key).fields();

  @Test
  void holdsForSevenDays() {
    Instant end = Instant.parse("2027-01-10T00:00:00Z");
    assertThat(verify(fields, end).isValid()).isTrue();
    assertThat(verify(fields, end.plusSeconds(1)).toJson())
        .containsEntry("valid", false)
        .containsEntry("signature_valid", true)
        .containsEntry("expired", true)
        .containsEntry("verdict", null)
        .containsEntry("score", null);
  }

  @Test
  void anyChangedDroppedOrAddedFieldFailsIt() {
    for (String name : fields.keySet()) {
      Map<String, Object> forged = new LinkedHashMap<>(fields);
      forged.put(name, fields.get(name) + "=");
      assertThat(verify(forged, NOW).signatureValid()).as(name).isFalse();
      forged.remove(name);
      assertThat(verify(forged, NOW).signatureValid()).as(name).isFalse();
    }
    fields.put("note", null);
    assertThat(verify(fields, NOW).error()).isEqualTo("the signature does not match its contents");
  }

  @Test
  void aNewerSchemaIsRefusedThoughItsSignatureIsGood() {
    fields.put("schema_version", "2");
    fields.put("signature", "ed25519:" + base64(key.sign(Certificate.signedBytes(fields))));
    assertThat(verify(fields, NOW).error()).contains("needs a newer Skillmoat");
  }

  @Test
  void aCertificateOfTheFirstReleaseStillVerifies() {
    Node certificate = Json.read(Path.of("src/test/resources/certificate-v1.json"));
    var keys = PublishedKey.allIn(Json.read(Path.of("src/test/resources/keys-v1.json")));
    assertThat(Verification.of(certificate, keys, NOW).isValid()).isTrue();
  }

  @Test
  void itVouchesOnlyForWhatItCovers() {
    var entry = SkillFile.of("SKILL.md", Samples.NOTES);
    Subject whole = Subject.whole(Skill.of("s", List.of(entry, SkillFile.of("a.txt", "a"))));
    Subject changed = Subject.whole(Skill.of("s", List.of(entry, SkillFile.of("a.txt", "b"))));
    Verification ofText = verify(fields, NOW);
    Verification ofWhole =
        verify(Certificate.issue("cert_2", new Auditor().audit(whole), NOW, key).fields(), NOW);

    assertThat(ofText.against(Subject.text(entry.bytes())).isValid()).isTrue();
    assertThat(ofText.against(Subject.text(new byte[1])).error()).contains("another SKILL.md");
    assertThat(ofText.against(whole).error()).contains("covers the SKILL.md only");
    assertThat(ofWhole.against(whole).isValid()).isTrue();
    assertThat(ofWhole.against(changed).error()).contains("other files");
  }

  @Test
  void theKeyIsReadAsASeedOrAsPem() {
    // RFC 8032, section 7.1, test 1.
    String seed = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
    String pkcs8 = base64(HexFormat.of().parseHex("302e020100300506032b657004220420" + seed));
    String pem = "-----BEGIN PRIVATE KEY-----\r\n" + pkcs8 + "\r\n-----END PRIVATE KEY-----\r\n";
    for (String spelling : List.of(base64(HexFormat.of().parseHex(seed)) + "\n", pem)) {
      SigningKey read = SigningKey.from(Map.of(SigningKey.KEY_VARIABLE, spelling)).orElseThrow();
      assertThat(HexFormat.of().formatHex(read.publicKey())).startsWith("d75a980182b10ab7d54bfed3");
    }
    assertThatThrownBy(() -> SigningKey.from(Map.of(SigningKey.KEY_VARIABLE, seed)))
        .hasMessage("SKILLMOAT_SIGNING_KEY is not an Ed25519 private key");
  }

  private Verification verify(Map<String, Object> certificate, Instant now) {
    var published = new PublishedKey(key.id(), base64(key.publicKey()), "active", "");
    Node parsed = Json.parse(Text.decode(Json.pretty(certificate)), "certificate");
    return Verification.of(parsed, List.of(published), now);
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
