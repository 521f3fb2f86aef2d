package dev.skillmoat.server.registry.store;

import dev.skillmoat.registry.Ref;
import dev.skillmoat.registry.log.LogEntry;
import dev.skillmoat.trust.bundle.Signer;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Who may publish where. */
public record Grants(Handle db) {
  public List<Grant> all() {
    return where("TRUE");
  }

  /** Those that stand for this signer. */
  public List<Grant> covering(Signer signer) {
    // Only an identity can be named by a pattern.
    List<Grant> near = signer.isKey() ? where("signer = ?", signer.id()) : all();
    return near.stream().filter(grant -> grant.signer().covers(signer)).toList();
  }

  private List<Grant> where(String condition, Object... values) {
    return db.select(
            "SELECT namespace, signer, by_option FROM publishers WHERE "
                + condition
                + " ORDER BY namespace, signer",
            values)
        .map((row, _) ->
            new Grant(row.getString(1), Signer.parse(row.getString(2)), row.getBoolean(3)))
        .list();
  }

  /** Says whether anything changed. What {@code admin} has allowed does not rest on an option. */
  public boolean add(Grant grant) {
    String signer = grant.signer().toString();
    if (db.execute(
            "INSERT INTO publishers VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            grant.namespace(),
            signer,
            grant.byOption())
        > 0) {
      log(LogEntry.Action.ALLOW_PUBLISHER, grant);
      return true;
    }
    return !grant.byOption()
        && db.execute(
                "UPDATE publishers SET by_option = ? WHERE namespace = ? AND signer = ? AND by_option",
                false,
                grant.namespace(),
                signer)
            > 0;
  }

  public void remove(Grant grant) {
    db.execute(
        "DELETE FROM publishers WHERE namespace = ? AND signer = ?",
        grant.namespace(),
        grant.signer().toString());
    log(LogEntry.Action.REMOVE_PUBLISHER, grant);
  }

  private void log(LogEntry.Action action, Grant grant) {
    LogEntry entry =
        LogEntry.of(action, LogEntry.OPERATOR).about(new Ref(grant.namespace(), "", "", ""));
    new Journal(db).append(entry.withSubject(grant.signer().toString()));
  }
}
