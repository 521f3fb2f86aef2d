package dev.skillmoat.audit.discover;

import dev.skillmoat.audit.Audit;
import dev.skillmoat.audit.AuditRecord;
import dev.skillmoat.audit.AuditVerdict;
import dev.skillmoat.base.Json;
import dev.skillmoat.base.Text;
import dev.skillmoat.scan.Finding;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Severity;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.skill.Skill;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a listing, examined.
 *
 * @param words the scan of what the listing says of it; null if that scan failed
 * @param record its audit, or null with the reason why there is none
 */
record Candidate(
    Listing.Entry entry,
    @Nullable Report words,
    @Nullable AuditRecord record,
    @Nullable String reason) {
  private static final int MAX_NAME = 128;
  private static final int MAX_TEXT = 1024;

  static final Comparator<Candidate> BEST_FIRST =
      (a, b) -> {
        if (a.record != null && b.record != null) {
          return Standing.BEST_FIRST.compare(a.standing(a.record), b.standing(b.record));
        }
        int audited = Boolean.compare(a.record == null, b.record == null);
        return audited != 0 ? audited : a.entry.name().compareTo(b.entry.name());
      };

  /** Cut to what will be shown, which is then just what is scanned. */
  static Listing.Entry trimmed(Listing.Entry entry) {
    return new Listing.Entry(
        cut(entry.name(), MAX_NAME),
        cut(entry.author(), MAX_NAME),
        cut(entry.description(), MAX_TEXT),
        cut(entry.tags(), MAX_TEXT),
        entry.sourceUrl().length() > MAX_TEXT ? "" : entry.sourceUrl(),
        entry.reader());
  }

  /** Each field on one line of its own paragraph, so that none can pass for quoted or fenced. */
  static Skill wordsOf(Listing.Entry entry) {
    List<String> fields = List.of(entry.name(), entry.author(), entry.description(), entry.tags());
    return Skill.ofText("listing", "Skill: " + String.join("\n\nSkill: ", fields) + "\n");
  }

  private static String cut(String text, int most) {
    String line = text.strip().replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
    return line.substring(0, Math.min(line.length(), most));
  }

  private boolean isListingFlagged() {
    return words == null
        || words.verdict() != Verdict.SAFE
        || words.findings().stream().anyMatch(f -> f.severity().isAtLeast(Severity.MEDIUM));
  }

  // A clean skill under a listing that attacks its reader does not pass.
  private Standing standing(AuditRecord audited) {
    Audit audit = audited.audit();
    Verdict listed = words == null ? Verdict.REVIEW : words.verdict();
    AuditVerdict floor =
        AuditVerdict.of(100, isListingFlagged() ? Severity.HIGH : Severity.INFO, listed);
    return new Standing(
        Collections.max(List.of(audit.verdict(), floor)),
        audit.score(),
        audit.cost().density(),
        criticalFindings(),
        entry.name());
  }

  private Stream<Finding> findings() {
    return Stream.concat(
        words == null ? Stream.empty() : words.findings().stream(),
        record == null ? Stream.empty() : record.audit().report().findings().stream());
  }

  private int criticalFindings() {
    return (int) findings().filter(finding -> finding.severity() == Severity.CRITICAL).count();
  }

  Map<String, @Nullable Object> toJson(int rank) {
    Audit audit = record == null ? null : record.audit();
    Standing standing = record == null ? null : standing(record);
    boolean flagged = isListingFlagged();
    boolean withheld = flagged || (audit != null && audit.report().verdict() != Verdict.SAFE);
    String rankReason = standing == null ? "not audited, so last: " + reason : standing.reason();
    return Json.object(
        "name",
        shown(entry.name(), flagged),
        "author",
        shown(entry.author(), flagged),
        "description",
        shown(entry.description(), withheld),
        "tags",
        shown(entry.tags(), withheld),
        "source_url",
        shown(entry.sourceUrl(), flagged),
        "metadata_withheld",
        withheld,
        "audited",
        audit != null,
        "verdict",
        standing == null ? null : standing.verdict(),
        "score",
        audit == null ? null : audit.score(),
        "critical_findings",
        criticalFindings(),
        "security_rule_ids",
        findings().map(f -> f.rule().id()).distinct().sorted().toList(),
        "skill_hash",
        audit == null ? null : audit.skillHash(),
        "skill_digest",
        audit == null ? null : audit.digest(),
        "certificate_id",
        record == null ? null : record.certificateId(),
        "context_cost",
        audit == null ? null : cost(audit),
        "reason",
        reason,
        "rank",
        rank,
        "rank_reason",
        rankReason + (flagged ? "; the listing's own words are flagged" : ""));
  }

  private static Object cost(Audit audit) {
    return Json.object(
        "tokens_estimate", audit.cost().tokens(),
        "density", audit.cost().density(),
        "cheapest_input_usd",
            Collections.min(audit.cost().perModel(null).stream().map(cost -> cost.usd()).toList()));
  }

  private static @Nullable String shown(String text, boolean withheld) {
    return withheld || text.isEmpty() ? null : Text.printable(text);
  }
}
