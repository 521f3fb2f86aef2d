package dev.skillmoat.trust.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Needs;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.keys.Pem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sigstore's own conformance bundles. A bad one must be refused whoever it says signed it. */
class ConformanceTest {
  private static final Signer BEACON =
      Signer.identity(
          "https://github.com/sigstore-conformance/extremely-dangerous-public-oidc-beacon"
              + "/.github/workflows/extremely-dangerous-oidc-beacon.yml@refs/heads/main",
          null);

  private final SigstoreRoot shipped = SigstoreRoot.shipped();

  @Test
  void everyBadBundleIsRefused() throws IOException {
    List<Path> bad = cases(true);
    assertThat(bad).hasSize(49);
    for (Path folder : bad) {
      // A mistake in the root is the user's, not the bundle's.
      boolean badRoot = folder.endsWith("trust-root-tlog-missing-validity-start_fail");
      assertThatThrownBy(() -> verify(folder), "%s", folder)
          .isInstanceOf(badRoot ? SkillmoatException.class : BadSignature.class);
    }
  }

  @Test
  void everyGoodBundleGivesItsSigner() throws IOException {
    List<Path> good = cases(false);
    assertThat(good).hasSize(21);
    for (Path folder : good) {
      Signer expected = keys(folder).isEmpty() ? BEACON : Signer.key(keys(folder).getFirst());
      assertThat(verify(folder).signer()).as("%s", folder).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "expired-certificate, not verifiable against CAs",
    "log-entry-mismatch, of another signature",
    "missing-inclusion-proof, find an inclusion proof",
    "set-outside-signing-cert-validity, outside its certificate's validity",
    "tsa-timestamp-outside-cert-validity, outside its certificate's validity"
  })
  void aBadIntotoBundleIsRefusedForItsOwnFault(String name, String fault) {
    Path folder = Needs.vectors("sigstore/bundle-verify/intoto-" + name + "_fail");
    assertThatThrownBy(() -> verify(folder)).hasMessageContaining(fault);
  }

  @Test
  void anEntryFromAfterItsLogsKeyRanOutIsRefused() throws IOException {
    Path folder = Needs.vectors("sigstore/bundle-verify/trust-root-tlog-validity-end-inclusive");
    assertThat(verify(folder).signedAt()).isEqualTo("2023-07-12T15:56:36Z");
    String root =
        Files.readString(folder.resolve("trusted_root.json")).replace("15:56:36Z", "15:56:35Z");
    assertThatThrownBy(() -> verify(folder, SigstoreRoot.of(Json.parse(root, "root"))))
        .hasMessageContaining("outside the log key's validity");
  }

  @Test
  void theShippedRootHasTheFingerprintThatTheCodeExpects() {
    assertThat(shipped.fingerprint()).isEqualTo(Sha256.hex(shipped.bytes()));
  }

  private Signed verify(Path folder) throws IOException {
    Path root = folder.resolve("trusted_root.json");
    return verify(folder, Files.exists(root) ? SigstoreRoot.read(root) : shipped);
  }

  private static Signed verify(Path folder, SigstoreRoot root) throws IOException {
    Path own = folder.resolve("artifact");
    return Bundles.verify(
        Files.readAllBytes(Files.exists(own) ? own : Needs.vectors("sigstore/a.txt")),
        Files.readAllBytes(folder.resolve("bundle.sigstore.json")),
        new Anchors(List.of(root), keys(folder), List.of()));
  }

  private static List<byte[]> keys(Path folder) {
    Path file = folder.resolve("key.pub");
    return Files.exists(file) ? Pem.decodeAll(Pem.read(file), Pem.PUBLIC_KEY, "key") : List.of();
  }

  private static List<Path> cases(boolean bad) throws IOException {
    try (Stream<Path> all = Files.list(Needs.vectors("sigstore/bundle-verify"))) {
      return all.filter(Files::isDirectory)
          .filter(path -> path.toString().endsWith("_fail") == bad)
          .sorted()
          .toList();
    }
  }
}
