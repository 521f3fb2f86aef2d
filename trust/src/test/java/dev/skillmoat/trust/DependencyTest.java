package dev.skillmoat.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skillmoat.skill.Skill;
import dev.skillmoat.trust.store.Pin;
import dev.skillmoat.trust.store.Revocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DependencyTest {
  @TempDir Path scratch;
  private Desk desk;
  private Path base;
  private Path top;

  @BeforeEach
  void layOutAChain() throws IOException {
    desk = new Desk(scratch);
    desk.trust(Desk.ACME);
    base = desk.skill("base");
    top = Desk.sign(desk.skill("top", Desk.sign(desk.skill("middle", base), Desk.ACME)), Desk.ACME);
  }

  @Test
  void aSkillIsAsTrustedAsItsWeakestDependency() {
    assertThat(desk.verify(top).reason()).isEqualTo("its dependency base is untrusted: not signed");
    desk.pin(base, Pin.By.INSTALL);
    assertThat(desk.cause(top)).isEqualTo(Cause.PINNED_BY_INSTALL);
    Desk.sign(base, Desk.ACME);
    assertThat(desk.cause(top)).isEqualTo(Cause.TRUSTED_PUBLISHER);
    desk.revoke(Revocation.ofDigest(Desk.digest(base), ""));
    assertThat(desk.cause(top)).isEqualTo(Cause.REVOKED);
  }

  @Test
  void aDependencyIsFoundUnderAnotherNameInTheCacheOrAmongCandidates() throws IOException {
    Skill skill = Skill.read(Desk.sign(base, Desk.ACME));
    Path renamed = Files.move(base, desk.skills.resolve("renamed"));
    assertThat(desk.cause(top)).isEqualTo(Cause.TRUSTED_PUBLISHER);
    Files.move(renamed, scratch.resolve("away"));
    assertThat(desk.cause(top)).isEqualTo(Cause.MISSING_DEPENDENCY);
    assertThat(
            Verifier.open(desk.dirs)
                .verify(Skill.read(top), top, Map.of(skill.digest(), skill))
                .level())
        .isEqualTo(Level.VERIFIED);
    skill.writeTo(Verifier.cachedFolder(desk.dirs, skill.digest()));
    assertThat(desk.cause(top)).isEqualTo(Cause.TRUSTED_PUBLISHER);
  }

  @Test
  void aTamperedSiblingRejectsThoughTheCacheHasAGoodCopy() throws IOException {
    Skill skill = Skill.read(Desk.sign(base, Desk.ACME));
    skill.writeTo(Verifier.cachedFolder(desk.dirs, skill.digest()));
    Desk.write(base.resolve("scripts/run.py"), "changed");
    assertThat(desk.verify(top).reason()).startsWith("its dependency base is rejected");
  }

  @Test
  void anUntrustedNamesakeIsNotExcusedByAGoodCopyInTheCache() throws IOException {
    Skill skill = Skill.read(Desk.sign(base, Desk.ACME));
    skill.writeTo(Verifier.cachedFolder(desk.dirs, skill.digest()));
    Desk.write(base.resolve("scripts/run.py"), "changed");
    Files.delete(base.resolve(Manifest.FILE));
    Files.delete(base.resolve(Signatures.BUNDLE_FILE));
    assertThat(desk.verify(top).level()).isEqualTo(Level.UNTRUSTED);
  }

  @Test
  void eachDependencyIsVisitedOnceThoughThePathsToItDouble() throws IOException {
    desk.pin(base);
    Path[] layer = {base};
    for (int depth = 0; depth < 40; depth++) {
      layer =
          new Path[] {
            Desk.sign(desk.skill("left" + depth, layer), Desk.ACME),
            Desk.sign(desk.skill("right" + depth, layer), Desk.ACME)
          };
    }
    assertThat(desk.cause(layer[0])).isEqualTo(Cause.PINNED_BY_PIN);
  }

  @Test
  void packagesInTheSameFieldAreLeftAloneAndAMalformedDigestIsNot() {
    String digest = Desk.digest(base);
    Function<String, Skill> needing =
        value -> Skill.ofText("a", "---\nname: a\nmetadata:\n  dependencies: " + value + "\n---\n");
    assertThat(Dependency.of(needing.apply("python>=3.9, base@" + digest + ",pandas")))
        .containsExactly(new Dependency("base", digest));
    for (String bad : List.of("base@sha256:abc", "..@" + digest)) {
      Skill skill = needing.apply(bad);
      assertThatThrownBy(() -> Manifest.of(skill, null))
          .hasMessageContaining("not a name and a digest");
      assertThat(Verifier.open(desk.dirs).verify(skill, top).cause())
          .isEqualTo(Cause.MISSING_DEPENDENCY);
    }
  }
}
