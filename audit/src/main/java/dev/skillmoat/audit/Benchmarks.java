package dev.skillmoat.audit;

import dev.skillmoat.audit.certificate.Certificate;
import dev.skillmoat.audit.cost.ContextCost;
import dev.skillmoat.audit.cost.Prices;
import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.base.Json;
import dev.skillmoat.scan.Severity;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every weight, cut-off and deduction, from the constants that the audit itself uses. */
public final class Benchmarks {
  private Benchmarks() {}

  public static Map<String, @Nullable Object> toJson(Prices prices) {
    var weights = Json.object();
    Stream.of(Aspect.values()).forEach(a -> weights.put(a.toString(), a.percent() / 100.0));
    var security = Json.object();
    Stream.of(Severity.values())
        .forEach(s -> security.put(s.toString(), s.points() * Security.PER_SCAN_POINT));
    return Json.object(
        "weights", weights,
        "overall_score", "the weighted mean of the modules that ran, rounded",
        "thresholds", thresholds(),
        "checks", Json.object("pass_from", Score.PASS_FROM, "warning_from", Score.WARNING_FROM),
        "deductions", Stream.of(Flaw.values()).map(Flaw::toJson).toList(),
        "security",
            Json.object(
                "deduction_a_rule", security,
                "deduction_if_not_all_analysed", Security.NOT_ANALYSED,
                "findings_listed", Security.MAX_LISTED),
        "liveness", liveness(),
        "context_cost", ContextCost.method(),
        "prices", prices.toJson(),
        "ranking", Standing.method(),
        "certificate_validity_days", Certificate.VALIDITY.toDays());
  }

  private static Object thresholds() {
    return Json.object(
        AuditVerdict.FAILS_BASIC_AUDIT,
        Json.object(
            "score_under", AuditVerdict.FAILS_UNDER, "issue", "critical", "scan", "blocked"),
        AuditVerdict.REQUIRES_HUMAN_REVIEW,
        Json.object("score_under", AuditVerdict.REVIEW_UNDER, "issue", "high", "scan", "review"),
        AuditVerdict.PASS_WITH_WARNINGS,
        Json.object("score_under", AuditVerdict.WARNINGS_UNDER, "issue", "medium"));
  }

  private static Object liveness() {
    return Json.object(
        "score",
        "the percentage of tested endpoints that are alive; a dead one is a medium issue",
        "dead",
        "no answer, or status 404, 410 or 5xx",
        "max_endpoints",
        Liveness.MAX_ENDPOINTS,
        "max_endpoints_a_host",
        Liveness.MAX_A_HOST,
        "at_once_a_host",
        Liveness.AT_ONCE_A_HOST,
        "seconds_each",
        Liveness.EACH.toSeconds(),
        "seconds_in_all",
        Liveness.IN_ALL.toSeconds());
  }
}
