package dev.skillmoat.server.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.scan.Report;
import dev.skillmoat.scan.Verdict;
import dev.skillmoat.scan.format.JsonFormat;
import dev.skillmoat.scan.format.View;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Ruling;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.registry.store.VersionOrder;
import dev.skillmoat.server.registry.store.Versions;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.Signer;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Decides whether an upload becomes a version. */
record Publishing(Registry registry, Anchors anchors) {
  private static final String FIRST_VERSION = "0.1.0";

  /** A refusal that comes with its findings. */
  static final class Blocked extends SkillmoatException {
    private static final long serialVersionUID = 1;
    private final transient Report report;

    Blocked(Report report) {
      super(
          report.path() + " is BLOCKED by the registry's scan",
          "mend it, or ask the operator to run 'skillmoat admin approve "
              + report.digest()
              + " --reason WHY'");
      this.report = report;
    }

    Object toJson() {
      return Json.object(
          "detail", getMessage(), "hint", hint(), "report", new JsonFormat(View.PLAIN).of(report));
    }
  }

  Outcome publish(Statement.Verified request, byte[] archive) {
    Ref ref = request.statement().ref();
    if (!ref.version().isEmpty()) {
      Ref.requireVersion(ref.version());
    }
    Upload upload =
        registry
            .services
            .workers()
            .compute(
                archive.length,
                () -> Upload.check(request, archive, anchors, registry.inspector()));
    return registry.services.database().write(db -> store(db, ref, request.signer(), upload));
  }

  // Transactions take turns, so all that is checked here still holds at the commit.
  private Outcome store(Handle db, Ref asked, Signer signer, Upload upload) {
    List<String> ownNamespaces = registry.publishers.requireOwner(db, signer, asked.namespace());
    Ruling ruling = Ruling.on(db, asked.digest());
    if (ruling.revoked() != null) {
      throw new HttpFailure(
          410, "the operator has revoked " + asked.digest() + ": " + ruling.revoked());
    }
    boolean blocked = upload.rating().verdict() == Verdict.BLOCKED;
    if (blocked && ruling.approved() == null) {
      throw new Blocked(upload.report());
    }
    var versions = new Versions(db);
    Ref ref = asked.version().isEmpty() ? numbered(asked, versions) : asked;
    List<String> warnings =
        upload.unfit().or(() -> blocked ? Optional.of("it is BLOCKED") : Optional.empty()).stream()
            .map(why -> "the well-known index leaves this version out, since " + why)
            .toList();
    Optional<Stored> existing = versions.exactly(ref);
    if (existing.isPresent()) {
      return new Outcome(requireSame(existing.get(), ref), false, warnings);
    }
    if (ruling.approved() == null && versions.newest(ref).isEmpty()) {
      requireDistinctName(ref, ownNamespaces);
    }
    LogEntry entry =
        LogEntry.of(LogEntry.Action.PUBLISH, signer.toString())
            .about(ref)
            .withVerdict(upload.rating().verdict().toString());
    Stored added =
        new Changes(db)
            .publish(
                entry,
                upload.parcel(),
                upload.rating(),
                upload.description(),
                upload.unfit().isEmpty());
    return new Outcome(added, true, warnings);
  }

  /** The highest version if it has these very files, or else the one after it. */
  private static Ref numbered(Ref ref, Versions versions) {
    String version =
        versions.all(ref).stream()
            .findFirst()
            .map(Stored::ref)
            .map(highest ->
                highest.digest().equals(ref.digest())
                    ? highest.version()
                    : new VersionOrder(highest.version()).next())
            .orElse(FIRST_VERSION);
    return new Ref(ref.namespace(), ref.name(), Ref.requireVersion(version), ref.digest());
  }

  private static Stored requireSame(Stored existing, Ref ref) {
    String hint = "a version never changes: give a new one, in metadata.version or with --version";
    if (!existing.ref().digest().equals(ref.digest())) {
      throw new HttpFailure(409, ref + " is already published, with other files", hint);
    }
    if (existing.release().status() == Release.Status.REVOKED) {
      throw new HttpFailure(410, ref + " was published, and has been revoked", hint);
    }
    return existing;
  }

  private void requireDistinctName(Ref ref, List<String> ownNamespaces) {
    Optional<String> near = registry.now().catalog().mistakableFor(ref, ownNamespaces);
    if (near.isPresent()) {
      throw new HttpFailure(
          409,
          ref.skill() + " could be mistaken for " + near.get() + ", which is another publisher's",
          "choose another name, or ask the operator to run 'skillmoat admin approve "
              + ref.digest()
              + " --reason WHY'");
    }
  }
}
