package dev.skillmoat.trust.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.base.SkillmoatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignerTest {
  private static final String WORKFLOW =
      "https://github.com/acme/skills/.github/workflows/release.yml";

  @Test
  void theIssuerDefaultsByTheKindOfIdentity() {
    assertThat(Signer.identity("a@example.com", null).issuer()).isEqualTo(Signer.GOOGLE);
    assertThat(Signer.identity(WORKFLOW + "@refs/heads/main", null).issuer())
        .isEqualTo(Signer.GITHUB_ACTIONS);
    assertThatThrownBy(() -> Signer.identity("https://ci.example/job", null))
        .hasMessageContaining("needs an issuer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "alice",
        "*@example.com",
        WORKFLOW,
        "https://github.com/acme/*",
        "key:12ab",
        "a b@example.com"
      })
  void whatCouldMatchNobodyOrEverybodyIsRefused(String typed) {
    assertThatThrownBy(() -> Signer.typed(typed, "")).isInstanceOf(SkillmoatException.class);
  }

  @Test
  void anIdentityCoversOnlyItselfUnderItsIssuer() {
    Signer kim = Signer.identity("Kim@example.com", null);
    assertThat(kim.covers(new Signer("kim@example.com", Signer.GOOGLE))).isTrue();
    assertThat(kim.covers(new Signer("kim@example.com", "https://login.example"))).isFalse();
    assertThat(kim.covers(new Signer("kim@example.com.evil.example", Signer.GOOGLE))).isFalse();
    assertThat(kim.covers(new Signer("\u212Aim@example.com", Signer.GOOGLE))).isFalse();
  }

  @Test
  void aWorkflowsRefMayEndInAStar() {
    Signer tags = Signer.identity(WORKFLOW + "@refs/tags/*", null);
    assertThat(tags.covers(Signer.identity(WORKFLOW + "@refs/tags/v1", null))).isTrue();
    assertThat(tags.covers(Signer.identity(WORKFLOW + "@refs/pull/7/merge", null))).isFalse();
  }

  @Test
  void aCertificateThatSpellsOutAKeysFingerprintIsNotThatKey() {
    Signer key = SigningKey.generate().signer();
    Signer posing = Signer.parse(new Signer(key.id(), Signer.GOOGLE).toString());
    assertThat(key.covers(posing)).isFalse();
  }
}
