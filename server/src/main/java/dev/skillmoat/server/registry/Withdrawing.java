package dev.skillmoat.server.registry;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.base.Text;
import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.Release;
import dev.skillmoat.registry.Statement;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.server.http.HttpFailure;
import dev.skillmoat.server.registry.store.Changes;
import dev.skillmoat.server.registry.store.Stored;
import dev.skillmoat.server.registry.store.Versions;
import java.util.List;

/** An owner's yank or revocation of a version. */
final class Withdrawing {
  private static final int MAX_REASON = 500;

  private Withdrawing() {}

  static Outcome carryOut(Registry registry, Statement.Verified request) {
    Ref ref = request.statement().ref();
    Ref.requireVersion(ref.version());
    String reason = reason(request.statement().reason());
    LogEntry.Action action = LogEntry.Action.valueOf(request.statement().action().name());
    return registry
        .services
        .database()
        .write(db -> {
          registry.publishers.requireOwner(db, request.signer(), ref.namespace());
          var versions = new Versions(db);
          Stored version =
              versions
                  .exactly(ref)
                  .filter(found -> ref.covers(found.ref()))
                  .orElseThrow(() -> new HttpFailure(404, "the registry has no " + ref));
          boolean revoked = version.release().status() == Release.Status.REVOKED;
          if (revoked && action == LogEntry.Action.UNYANK) {
            throw new HttpFailure(410, ref + " is revoked, which is final");
          }
          boolean changes =
              !revoked
                  && (action == LogEntry.Action.REVOKE
                      || version.yanked() != (action == LogEntry.Action.YANK));
          if (changes) {
            LogEntry entry = LogEntry.of(action, request.signer().toString());
            new Changes(db).withdraw(version, entry.about(version.ref()).withReason(reason));
          }
          return new Outcome(versions.exactly(ref).orElseThrow(), changes, List.of());
        });
  }

  /** A reason, fit for the log. */
  static String reason(String given) {
    if (given.length() > MAX_REASON) {
      throw new SkillmoatException("a reason can have at most " + MAX_REASON + " characters");
    }
    return Text.printable(given.strip().replaceAll("\\s+", " "));
  }
}
