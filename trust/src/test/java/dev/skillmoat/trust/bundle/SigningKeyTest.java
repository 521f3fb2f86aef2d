package dev.skillmoat.trust.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.trust.keys.PublicKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SigningKeyTest {
  private static final byte[] MESSAGE = "notes".getBytes(UTF_8);

  @TempDir Path scratch;

  @Test
  void theJdkAcceptsWhatAKeyFromAFileSigns() throws GeneralSecurityException {
    SigningKey made = SigningKey.generate();
    made.write(scratch.resolve("a.key"), scratch.resolve("a.pub"));
    SigningKey read = SigningKey.read(scratch.resolve("a.key"));
    Node bundle = Json.parse(new String(read.sign(MESSAGE), UTF_8), "bundle");

    var check = Signature.getInstance("SHA256withECDSA");
    check.initVerify(made.publicKey());
    check.update(MESSAGE);
    assertThat(check.verify(Content.bytes(bundle.get("messageSignature").get("signature"))))
        .isTrue();
    assertThat(read.publicKey()).isEqualTo(made.publicKey());
  }

  @ParameterizedTest
  @ValueSource(ints = {256, 384, 521})
  void theJdksSignatureHoldsUntilAnyByteOfItChanges(int bits) throws GeneralSecurityException {
    var generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(bits);
    KeyPair pair = generator.generateKeyPair();
    int hash = PublicKeys.hashBits(pair.getPublic());
    var signer = Signature.getInstance("SHA" + hash + "withECDSA");
    signer.initSign(pair.getPrivate());
    signer.update(MESSAGE);
    byte[] good = signer.sign();
    Predicate<byte[]> holds = bytes -> PublicKeys.verifies(pair.getPublic(), hash, MESSAGE, bytes);

    byte[] zeros = HexFormat.of().parseHex("3006020100020100");
    assertThat(holds)
        .accepts(good)
        .rejects(new byte[0], zeros, Arrays.copyOf(good, good.length + 1));
    for (int i = 0; i < good.length; i++) {
      byte[] changed = good.clone();
      changed[i] ^= 1;
      assertThat(holds.test(changed)).as("byte %d", i).isFalse();
    }
  }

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
