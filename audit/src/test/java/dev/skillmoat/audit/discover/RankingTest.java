package dev.skillmoat.audit.discover;

import static dev.skillmoat.audit.AuditVerdict.FAILS_BASIC_AUDIT;
import static dev.skillmoat.audit.AuditVerdict.PASS_BASIC_AUDIT;
import static dev.skillmoat.audit.AuditVerdict.PASS_WITH_WARNINGS;
import static dev.skillmoat.audit.AuditVerdict.REQUIRES_HUMAN_REVIEW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.audit.cost.Density;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
  @Test
  void passingSkillsGoByScoreAndDensityAndThenComeTheRest() {
    List<Standing> best =
        List.of(
            new Standing(PASS_WITH_WARNINGS, 91, Density.HIGH, 0, "z"),
            new Standing(PASS_BASIC_AUDIT, 100, Density.LOW, 0, "z"),
            new Standing(PASS_BASIC_AUDIT, 95, Density.MEDIUM, 0, "a"),
            new Standing(PASS_BASIC_AUDIT, 95, Density.MEDIUM, 0, "b"),
            new Standing(REQUIRES_HUMAN_REVIEW, 99, Density.HIGH, 0, "a"),
            new Standing(FAILS_BASIC_AUDIT, 60, Density.LOW, 1, "z"),
            new Standing(FAILS_BASIC_AUDIT, 60, Density.HIGH, 2, "a"));
    assertThat(best.reversed().stream().sorted(Standing.BEST_FIRST)).isEqualTo(best);
    assertThat(best.get(1).reason()).isEqualTo("passes: score 100 - 5 for low density = 95");
  }

  /** Text in, text out: nothing is fetched. */
  @ParameterizedTest
  @CsvSource({
    "github.com/o/r/blob/main/a/SKILL.md?plain=1, raw.githubusercontent.com/o/r/main/a/SKILL.md",
    "www.github.com/o/r/tree/v1/a/, raw.githubusercontent.com/o/r/v1/a/SKILL.md",
    "github.com/o/r.git, raw.githubusercontent.com/o/r/HEAD/SKILL.md",
    "github.com/o/r/archive/v1.zip, github.com/o/r/archive/v1.zip",
    "github.com.example/o/r, github.com.example/o/r"
  })
  void gitHubPagesBecomeRawFiles(String page, String raw) {
    assertThat(RemoteSkill.raw("https://" + page)).isEqualTo("https://" + raw);
  }
}
