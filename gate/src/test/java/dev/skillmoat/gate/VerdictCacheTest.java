package dev.skillmoat.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.scan.Capabilities;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.policy.Policy;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictCacheTest {
  private static final ScanSummary SAFE = new ScanSummary(Verdict.SAFE, false, Capabilities.NONE);

  @TempDir Path folder;

  @Test
  void aFileOutsideTheDigestCallsForANewScan() {
    VerdictCache cache = cache("1", Policy.DEFAULT);
    cache.put(skill("a/notes"), SAFE);
    assertThat(cache.get(skill("b/notes"))).contains(SAFE);
    for (String hidden : List.of(".DS_Store", ".git/hooks/post-checkout", "skill.oms.sig")) {
      Skill changed = skill("a/notes", SkillFile.of(hidden, "text"));
      assertThat(changed.digest()).isEqualTo(skill("a/notes").digest());
      assertThat(cache.get(changed)).as(hidden).isEmpty();
    }
  }

  @Test
  void soDoesAnotherRuleSetOrPolicyOrUnderAPolicyAnotherPlace() {
    Policy strict = Policy.DEFAULT.madeStrict();
    cache("1", strict).put(skill("a/notes"), SAFE);
    assertThat(cache("1", strict).get(skill("a/notes"))).contains(SAFE);
    assertThat(cache("2", strict).get(skill("a/notes"))).isEmpty();
    assertThat(cache("1", strict.allowing("example.com")).get(skill("a/notes"))).isEmpty();
    assertThat(cache("1", strict).get(skill("b/notes"))).isEmpty();
  }

  @Test
  void aScanThatFailedIsTriedAgain() {
    VerdictCache cache = cache("1", Policy.DEFAULT);
    cache.put(skill("notes"), new ScanSummary(Verdict.BLOCKED, true, Capabilities.NONE));
    assertThat(cache.get(skill("notes"))).isEmpty();
  }

  @Test
  void versionOneOpensAndWhatIsNewerOrDamagedIsAMiss() throws IOException {
    VerdictCache cache = cache("1", Policy.DEFAULT);
    Skill skill = skill("notes");
    try (var sample = getClass().getResourceAsStream("/verdict-1.json")) {
      Files.copy(sample, cache.file(skill));
    }
    assertThat(cache.get(skill).orElseThrow().verdict()).isEqualTo(Verdict.REVIEW);
    assertThat(cache.get(skill).orElseThrow().capabilities().commands()).containsExactly("curl");
    String text = Files.readString(cache.file(skill));
    for (String other :
        List.of(
            text.replace(":1,", ":2,"),
            text.replace("REVIEW", "FINE"),
            text.substring(0, 40),
            "")) {
      Files.writeString(cache.file(skill), other);
      assertThat(cache.get(skill)).isEmpty();
    }
  }

  private VerdictCache cache(String ruleset, Policy policy) {
    return new VerdictCache(folder, ruleset, policy);
  }

  private static Skill skill(String location, SkillFile... others) {
    List<SkillFile> files = new ArrayList<>(List.of(others));
    files.add(SkillFile.of("SKILL.md", "# Notes\n"));
    return Skill.of(location, files);
  }
}
