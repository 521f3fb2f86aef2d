package dev.skillmoat.audit.discover;

import dev.skillmoat.audit.AuditVerdict;
import dev.skillmoat.audit.cost.Density;
import dev.skillmoat.base.Json;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an audited skill is ranked by. */
public record Standing(
    AuditVerdict verdict, int score, Density density, int criticalFindings, String name) {
  private static final int DENSITY_BONUS = 5;

  public static final Comparator<Standing> BEST_FIRST =
      Comparator.comparingInt(Standing::tier)
          .thenComparingInt(standing -> -standing.points())
          .thenComparingInt(standing -> -standing.score)
          .thenComparingInt(Standing::criticalFindings)
          .thenComparing(Standing::name);

  /** 0 for a skill that passes, 1 for one that needs review, 2 for one that fails. */
  public int tier() {
    return verdict.passes() ? 0 : verdict == AuditVerdict.REQUIRES_HUMAN_REVIEW ? 1 : 2;
  }

  /** The score, which density moves only for a skill that passes. */
  public int points() {
    return score + (verdict.passes() ? bonus(density) : 0);
  }

  public String reason() {
    if (!verdict.passes()) {
      return verdict + ", so below every skill that passes; score " + score;
    }
    String bonus = (bonus(density) < 0 ? " - " : " + ") + Math.abs(bonus(density));
    return "passes: score " + score + bonus + " for " + density + " density = " + points();
  }

  private static int bonus(Density density) {
    return switch (density) {
      case HIGH -> DENSITY_BONUS;
      case MEDIUM -> 0;
      case LOW -> -DENSITY_BONUS;
    };
  }

  /** The formula, for {@code /benchmarks}. */
  public static Map<String, @Nullable Object> method() {
    var bonuses = Json.object();
    for (Density density : Density.values()) {
      bonuses.put(density.toString(), bonus(density));
    }
    return Json.object(
        "formula",
        "skills that pass, by score plus the density bonus; then those that need review and those"
            + " that fail, by score; then those not audited. Ties go by score, fewer critical"
            + " findings, then name.",
        "density_bonus",
        bonuses);
  }
}
