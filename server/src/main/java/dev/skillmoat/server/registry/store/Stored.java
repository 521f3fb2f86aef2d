package dev.skillmoat.server.registry.store;

import dev.skillmoat.audit.AuditVerdict;
import dev.skillmoat.audit.cost.Density;
import dev.skillmoat.audit.discover.Standing;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.SearchPage;
import dev.skillmoat.scan.Verdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A version's row.
 *
 * @param approval the operator's reason for accepting its digest although BLOCKED, if there is one
 */
public record Stored(
    Release release,
    Rating rating,
    String archiveHash,
    boolean fitsIndex,
    boolean yanked,
    @Nullable String approval) {
  static final String SELECT =
      """
      SELECT v.log_index, v.namespace, v.name, v.version, v.digest, v.signer, v.published_at,
        v.description, v.archive_hash, v.fits_index, v.yanked, COALESCE(r.revoked, v.revoked),
        r.approved, v.scanned_with, v.verdict, v.audit_verdict, v.score, v.density, v.critical,
        v.tokens
      FROM versions v LEFT JOIN rulings r ON r.digest = v.digest
      """;

  /** Versions on offer come after all others; then releases after previews; then by number. */
  static final Comparator<Stored> NEWEST_LAST =
      Comparator.comparing(Stored::isOffered)
          .thenComparing(stored -> !stored.order().isPreview())
          .thenComparing(Stored::order, VersionOrder.LOWEST_FIRST);

  public Ref ref() {
    return release.ref();
  }

  VersionOrder order() {
    return new VersionOrder(ref().version());
  }

  public boolean isOffered() {
    return release.status() == Release.Status.ACTIVE;
  }

  /** Other installers do not scan, so the index has nothing BLOCKED, even if it is approved. */
  public boolean belongsInIndex() {
    return isOffered() && fitsIndex && rating.verdict() != Verdict.BLOCKED;
  }

  public SearchPage.Hit asHit() {
    return new SearchPage.Hit(
        release, rating.standing().score(), rating.tokens(), rating.standing().reason());
  }

  static Stored of(ResultSet row) throws SQLException {
    var ref = new Ref(row.getString(2), row.getString(3), row.getString(4), row.getString(5));
    String yanked = row.getString(11);
    String revoked = row.getString(12);
    String approval = row.getString(13);
    Verdict verdict = Verdict.valueOf(row.getString(15));
    var standing =
        new Standing(
            AuditVerdict.valueOf(row.getString(16)),
            row.getInt(17),
            Density.valueOf(row.getString(18)),
            row.getInt(19),
            ref.name());
    var release =
        new Release(
            ref,
            row.getString(6),
            row.getString(8),
            verdict.toString(),
            Release.Status.of(
                revoked != null, verdict == Verdict.BLOCKED && approval == null, yanked != null),
            revoked != null ? revoked : Objects.requireNonNullElse(yanked, ""),
            row.getString(7),
            row.getLong(1));
    var rating = new Rating(row.getString(14), verdict, standing, row.getInt(20));
    return new Stored(
        release, rating, row.getString(9), row.getBoolean(10), yanked != null, approval);
  }
}
