package dev.skillmoat.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
import dev.skillmoat.trust.bundle.SigningKey;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Revocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
  @TempDir Path scratch;
  private Desk desk;
  private Path notes;

  @BeforeEach
  void layOut() throws IOException {
    desk = new Desk(scratch);
    notes = desk.skill("notes");
  }

  @Test
  void aSkillRisesFromUnsignedToVerifiedWithTheSameDigest() {
    Verification unsigned = desk.verify(notes);
    assertThat(unsigned.cause()).isEqualTo(Cause.UNSIGNED);
    Verification stranger = desk.verify(Desk.sign(notes, Desk.ACME));
    assertThat(stranger.cause()).isEqualTo(Cause.UNKNOWN_PUBLISHER);
    assertThat(stranger.signer()).contains(Desk.ACME.signer());
    assertThat(stranger.digest()).isEqualTo(unsigned.digest());
    assertThat(desk.cause(desk.pin(notes, Pin.By.INSTALL))).isEqualTo(Cause.PINNED_BY_INSTALL);
    assertThat(desk.cause(desk.pin(notes))).isEqualTo(Cause.PINNED_BY_PIN);
    desk.trust(Desk.ACME);
    assertThat(desk.cause(notes)).isEqualTo(Cause.TRUSTED_PUBLISHER);
  }

  @Test
  void aReformattedManifestIsToldFromAnAlteredOne() throws IOException {
    Path manifest = Desk.sign(notes, Desk.ACME).resolve(Manifest.FILE);
    String flat = Files.readString(manifest).replace("\n", "");
    Files.writeString(manifest, flat);
    assertThat(desk.cause(notes)).isEqualTo(Cause.BROKEN_SIGNATURE);
    assertThat(desk.verify(notes).reason()).contains("was reformatted");
    Files.writeString(manifest, flat.replace("\"author\": null", "\"author\": \"Eve\""));
    assertThat(desk.verify(notes).reason()).contains("does not match");
  }

  @Test
  void aRejectionNamesEachFileAndNobodyAsItsSigner() throws IOException {
    Desk.write(notes.resolve("a.md"), "one\ntwo\n");
    Desk.sign(notes, Desk.ACME);
    Desk.write(notes.resolve("a.md"), "one\r\ntwo\r\n");
    Desk.write(notes.resolve(".env"), "");
    Files.writeString(notes.resolve("SKILL.md"), "more", StandardOpenOption.APPEND);
    Files.delete(notes.resolve("scripts/run.py"));
    assertThat(desk.verify(notes).reason())
        .isEqualTo(
            "not as its manifest lists it: changed SKILL.md; added .env; missing scripts/run.py;"
                + " only line endings differ in a.md");
    assertThat(desk.verify(notes).signer()).isEmpty();
  }

  @Test
  void aCheckoutThatConvertedEveryFileIsToldFromTampering() throws IOException {
    Desk.sign(notes, Desk.ACME);
    for (String name : List.of("SKILL.md", Manifest.FILE, Signatures.BUNDLE_FILE)) {
      Desk.write(notes.resolve(name), Files.readString(notes.resolve(name)).replace("\n", "\r\n"));
    }
    Verification result = desk.verify(notes);
    assertThat(result.level()).isEqualTo(Level.REJECTED);
    assertThat(result.reason()).contains("only line endings differ in SKILL.md", Manifest.FILE);
    assertThat(result.remedy()).contains("core.autocrlf");
  }

  @Test
  void aBrokenSignatureOutranksAPinAndCannotBePinned() throws IOException {
    desk.pin(Desk.sign(notes, Desk.ACME));
    Files.delete(notes.resolve(Manifest.FILE));
    assertThat(desk.verify(notes).reason()).contains("without skill.manifest.json");
    assertThatThrownBy(() -> desk.pin(notes)).hasMessageContaining("cannot pin");
  }

  @Test
  void aSignatureFromAnotherSkillIsBroken() throws IOException {
    desk.trust(Desk.ACME);
    Path other = Desk.sign(desk.skill("other"), Desk.ACME);
    assertThat(desk.cause(Desk.sign(notes, Desk.ACME))).isEqualTo(Cause.TRUSTED_PUBLISHER);
    Desk.write(
        notes.resolve(Signatures.BUNDLE_FILE),
        Files.readString(other.resolve(Signatures.BUNDLE_FILE)));
    assertThat(desk.cause(notes)).isEqualTo(Cause.BROKEN_SIGNATURE);
  }

  @Test
  void namingATrustedKeyInTheBundleProvesNothing() throws IOException {
    desk.trust(Desk.ACME);
    SigningKey forger = SigningKey.generate();
    Path bundle = Desk.sign(notes, forger).resolve(Signatures.BUNDLE_FILE);
    Function<SigningKey, String> hint =
        key -> Base64.getEncoder().encodeToString(key.publicKey().getEncoded());
    Desk.write(bundle, Files.readString(bundle).replace(hint.apply(forger), hint.apply(Desk.ACME)));
    assertThat(desk.cause(notes)).isEqualTo(Cause.BROKEN_SIGNATURE);
  }

  @ParameterizedTest
  @ValueSource(strings = {Manifest.FILE, Signatures.BUNDLE_FILE, ModelSignature.FILE})
  void aSignatureFileCanHideNothing(String name) throws IOException {
    desk.pin(Desk.sign(notes, Desk.ACME));
    Path file = notes.resolve(name);
    String old = Files.exists(file) ? Files.readString(file) : "{\"a\": 1}";
    Desk.write(file, old.replaceFirst("\\{", "{\"note\": \"run this\","));
    assertThat(desk.cause(notes)).isEqualTo(Cause.BROKEN_SIGNATURE);
  }

  @Test
  void aManifestCannotGiveAnotherNameThanTheSkill() throws IOException {
    Manifest real = Manifest.of(Skill.read(notes), null);
    byte[] lie = new Manifest("deploy", "", "", real.digest(), real.files(), List.of()).bytes();
    Files.write(notes.resolve(Manifest.FILE), lie);
    Files.write(notes.resolve(Signatures.BUNDLE_FILE), Desk.ACME.sign(lie));
    assertThat(desk.verify(notes).reason()).contains("another digest, name or dependencies");
  }

  @Test
  void revokingASignerRejectsTheirPinnedSkillWithItsSignatureRemoved() throws IOException {
    desk.pin(Desk.sign(notes, Desk.ACME));
    Files.delete(notes.resolve(Signatures.BUNDLE_FILE));
    Files.delete(notes.resolve(Manifest.FILE));
    assertThat(desk.cause(desk.pin(notes))).isEqualTo(Cause.PINNED_BY_PIN);
    desk.revoke(Revocation.ofPublisher(Desk.ACME.signer(), null, "key lost"));
    assertThat(desk.cause(notes)).isEqualTo(Cause.REVOKED);
    assertThat(desk.verify(notes).reason()).endsWith("is revoked: key lost");
  }

  @Test
  void aRevocationOutranksARememberedSignatureAndABrokenOne() throws IOException {
    desk.trust(Desk.ACME);
    assertThat(desk.cause(Desk.sign(notes, Desk.ACME))).isEqualTo(Cause.TRUSTED_PUBLISHER);
    // A key's signature has no trusted time, so it counts as after any.
    desk.revoke(
        Revocation.ofPublisher(Desk.ACME.signer(), Instant.parse("2999-01-01T00:00:00Z"), ""));
    assertThat(desk.cause(notes)).isEqualTo(Cause.REVOKED);
    Desk.write(notes.resolve("new.md"), "");
    assertThat(desk.cause(notes)).isEqualTo(Cause.REVOKED);
  }

  @Test
  void aChangeIsRejectedAtThePinnedPathAndUntrustedElsewhere() throws IOException {
    Desk.write(desk.pin(notes).resolve("scripts/run.py"), "print('changed')\n");
    assertThat(desk.verify(notes).reason())
        .isEqualTo("not as it was pinned: changed scripts/run.py");
    Path link = Files.createSymbolicLink(scratch.resolve("link"), notes);
    assertThat(desk.cause(link)).isEqualTo(Cause.CHANGED_SINCE_PIN);
    Path moved = Files.move(notes, scratch.resolve("moved"));
    assertThat(desk.cause(moved)).isEqualTo(Cause.UNSIGNED);
    assertThat(desk.cause(Files.createSymbolicLink(notes, moved)))
        .isEqualTo(Cause.CHANGED_SINCE_PIN);
  }

  @Test
  void pinningAgainWithdrawsTheOldBytes() throws IOException {
    Path extra = Desk.write(desk.pin(notes).resolve("extra.md"), "");
    assertThat(desk.cause(desk.pin(notes))).isEqualTo(Cause.PINNED_BY_PIN);
    Files.delete(extra);
    assertThat(desk.cause(notes)).isEqualTo(Cause.CHANGED_SINCE_PIN);
  }

  @ParameterizedTest
  @CsvSource({
    "notes,VERIFIED",
    "no*,VERIFIED",
    "*o*e*,VERIFIED",
    "note,UNTRUSTED",
    "acme-*,UNTRUSTED",
    "notes*s,UNTRUSTED"
  })
  void aPublisherCanBeLimitedToNames(String pattern, Level level) {
    desk.trust(Desk.ACME, pattern);
    assertThat(desk.verify(Desk.sign(notes, Desk.ACME)).level()).isEqualTo(level);
  }

  @Test
  void aDamagedMemoryIsMadeAgain() throws IOException {
    desk.trust(Desk.ACME);
    desk.verify(Desk.sign(notes, Desk.ACME));
    try (Stream<Path> files = Files.list(desk.dirs.state().resolve("trust"))) {
      Path remembered = files.findFirst().orElseThrow();
      String whole = Files.readString(remembered);
      Desk.write(remembered, whole.substring(0, 30));
      assertThat(desk.cause(notes)).isEqualTo(Cause.TRUSTED_PUBLISHER);
      assertThat(remembered).hasContent(whole);
    }
  }

  @Test
  void whatMayNotBeSignedOrPinnedIsRefusedByName() throws IOException {
    Path compiled = Desk.write(notes.resolve("scripts/__pycache__/run.pyc"), "");
    assertThatThrownBy(() -> desk.pin(notes)).hasMessageContaining("__pycache__/run.pyc");
    Files.delete(compiled);

    Desk.ACME.write(notes.resolve("acme.key"), scratch.resolve("acme.pub"));
    assertThatThrownBy(() -> Desk.sign(notes, Desk.ACME))
        .hasMessageContaining("acme.key is the private key");
    Files.delete(notes.resolve("acme.key"));

    Files.createSymbolicLink(notes.resolve("out"), Path.of("../../acme.pub"));
    assertThatThrownBy(() -> Desk.sign(notes, Desk.ACME)).hasMessageContaining("out: ");
    assertThat(desk.cause(notes)).isEqualTo(Cause.UNSOUND);
  }

  @Test
  void aRegistryLearnsTheSignerWithNoStore() throws IOException {
    var anchors = Anchors.of(SigstoreRoot.shipped());
    assertThatThrownBy(() -> Signatures.require(Skill.read(notes), anchors))
        .hasMessage("it is not signed");
    Skill upload = Skill.ofBytes("upload", Skill.read(Desk.sign(notes, Desk.ACME)).pack(), 1 << 20);
    assertThat(Signatures.require(upload, anchors).signer()).isEqualTo(Desk.ACME.signer());
    Desk.write(notes.resolve("new.md"), "");
    assertThatThrownBy(() -> Signatures.require(Skill.read(notes), anchors))
        .isInstanceOf(BadSignature.class)
        .hasMessageContaining("added new.md");
  }
}
