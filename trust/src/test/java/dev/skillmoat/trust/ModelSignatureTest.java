package dev.skillmoat.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.trust.bundle.Signer;
import dev.skillmoat.trust.keys.Pem;
import dev.skillmoat.trust.store.Publisher;
import dev.skillmoat.trust.store.Revocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelSignatureTest {
  @TempDir Path scratch;
  private Desk desk;
  private Path notes;
  private Authority root;
  private Authority leaf;

  @BeforeEach
  void signUnderATrustedRoot() throws Exception {
    desk = new Desk(scratch);
    notes = desk.skill("notes");
    root = Authority.root("CN=Acme Root");
    Path pem =
        Desk.write(
            scratch.resolve("root.pem"), Pem.encode(Pem.CERTIFICATE, root.chain().getFirst()));
    desk.store.update(store -> store.withPublisher(Publisher.root(pem)));
    leaf = root.intermediate().leaf();
    leaf.sign(notes);
  }

  @Test
  void aChainVerifiesWithOrWithoutItsRoot() throws Exception {
    assertThat(desk.verify(notes).reason()).startsWith("signed by CN=Acme Signing (root:");
    assertThat(desk.cause(notes)).isEqualTo(Cause.TRUSTED_PUBLISHER);
    leaf.withChain(leaf.chain().subList(0, 2)).sign(notes);
    assertThat(desk.cause(notes)).isEqualTo(Cause.TRUSTED_PUBLISHER);
    desk.revoke(Revocation.ofPublisher(Signer.root(root.chain().getFirst()), null, ""));
    assertThat(desk.cause(notes)).isEqualTo(Cause.REVOKED);
  }

  @ParameterizedTest
  @CsvSource({
    ".gitignore,VERIFIED",
    ".DS_Store,VERIFIED",
    ".gitattributes,REJECTED",
    ".github/run.sh,REJECTED",
    ".gitignore/run.sh,REJECTED",
    "scripts/.gitignore,REJECTED",
    "scripts/run.py,REJECTED"
  })
  void theIgnoreListExcusesOnlyGitsOwnRegularFiles(String path, Level level) throws IOException {
    Desk.write(notes.resolve(path), "new");
    assertThat(desk.verify(notes).level()).isEqualTo(level);
  }

  @Test
  void aLinkIsNotExcused() throws IOException {
    Files.createSymbolicLink(notes.resolve(".gitignore"), Path.of("SKILL.md"));
    assertThat(desk.verify(notes).reason()).endsWith("added .gitignore");
  }

  @Test
  void aRootOfTheSameNameIsAStrangerAndCannotBorrowTheRealOne() throws Exception {
    Authority impostor = Authority.root("CN=Acme Root").leaf();
    impostor.sign(notes);
    assertThat(desk.cause(notes)).isEqualTo(Cause.UNKNOWN_PUBLISHER);
    impostor.withChain(List.of(impostor.chain().getFirst(), root.chain().getFirst())).sign(notes);
    assertThat(desk.verify(notes).reason()).contains("chain is not valid");
    impostor.withChain(leaf.chain()).sign(notes);
    assertThat(desk.verify(notes).reason()).contains("does not match");
  }

  @Test
  void aLeafCannotIssueAndAWebServerCannotSign() throws Exception {
    leaf.leaf().sign(notes);
    assertThat(desk.verify(notes).reason()).contains("chain is not valid");
    root.leaf(KeyPurposeId.id_kp_serverAuth, Instant.now().plusSeconds(3600)).sign(notes);
    assertThat(desk.verify(notes).reason()).contains("not meant for signing code");
  }

  @Test
  void anExpiredCertificateNoLongerVouches() throws Exception {
    root.leaf(KeyPurposeId.id_kp_codeSigning, Instant.parse("2021-01-01T00:00:00Z")).sign(notes);
    assertThat(desk.verify(notes).level()).isEqualTo(Level.UNTRUSTED);
    assertThat(desk.verify(notes).reason()).endsWith("expired at 2021-01-01T00:00:00Z");
  }

  @Test
  void aSecondSignatureKeepsTheFirstUnlessItIsStale() throws IOException {
    Verification both = desk.verify(Desk.sign(notes, Desk.ACME));
    assertThat(both.signatures())
        .extracting(signed -> signed.signer().isRoot())
        .containsExactly(true, false);
    Desk.write(notes.resolve("new.md"), "");
    assertThatThrownBy(() -> Desk.sign(notes, Desk.ACME)).hasMessageContaining("added new.md");
  }
}
