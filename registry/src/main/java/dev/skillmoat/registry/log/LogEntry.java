package dev.skillmoat.registry.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.Ref;
import java.time.Instant;
import java.util.Locale;

/**
 * One change to a registry. Fields that an action has no use for are empty.
 *
 * @param by who made the change: a signer, {@link #OPERATOR} or {@link #SCANNER}
 * @param subject the publisher or the token's name that an operator's change concerns
 */
public record LogEntry(
    Action action,
    String time,
    String by,
    String namespace,
    String name,
    String version,
    String digest,
    String verdict,
    String subject,
    String reason) {
  public static final String OPERATOR = "operator";
  public static final String SCANNER = "scanner";
  private static final int SCHEMA = 1;

  /** What can happen. */
  public enum Action {
    PUBLISH,
    YANK,
    UNYANK,
    /** An owner revokes one version. It says nothing of the same bytes under another name. */
    REVOKE,
    /** The operator revokes bytes under every name. */
    REVOKE_DIGEST,
    /** The operator accepts bytes although they are BLOCKED. */
    APPROVE,
    UNAPPROVE,
    /** A later scan gave a digest another verdict. */
    VERDICT,
    ALLOW_PUBLISHER,
    REMOVE_PUBLISHER,
    CREATE_TOKEN,
    REVOKE_TOKEN,
    MAKE_PUBLIC;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A change that is made now. */
  public static LogEntry of(Action action, String by) {
    String now = Instant.ofEpochSecond(Instant.now().getEpochSecond()).toString();
    return new LogEntry(action, now, by, "", "", "", "", "", "", "");
  }

  public LogEntry about(Ref ref) {
    return new LogEntry(
        action,
        time,
        by,
        ref.namespace(),
        ref.name(),
        ref.version(),
        ref.digest(),
        verdict,
        subject,
        reason);
  }

  public LogEntry withVerdict(String given) {
    return new LogEntry(action, time, by, namespace, name, version, digest, given, subject, reason);
  }

  public LogEntry withSubject(String given) {
    return new LogEntry(action, time, by, namespace, name, version, digest, verdict, given, reason);
  }

  public LogEntry withReason(String given) {
    return new LogEntry(
        action, time, by, namespace, name, version, digest, verdict, subject, given);
  }

  /** What the entry is about. */
  public Ref ref() {
    return new Ref(namespace, name, version, digest);
  }

  public static LogEntry parse(String text) {
    Node json = Json.parse(text, "a log entry");
    String named = json.get("action").asString();
    for (Action action : Action.values()) {
      if (action.toString().equals(named) && json.get("schema").asLong() == SCHEMA) {
        return new LogEntry(
            action,
            json.get("time").asString(),
            json.get("by").asString(),
            json.get("namespace").text(),
            json.get("name").text(),
            json.get("version").text(),
            json.get("digest").text(),
            json.get("verdict").text(),
            json.get("subject").text(),
            json.get("reason").text());
      }
    }
    throw new SkillmoatException("the log has an entry from a newer Skillmoat", "update Skillmoat");
  }

  /** The JSON text whose UTF-8 bytes are the tree's leaf. */
  public String text() {
    var json = Json.object("schema", SCHEMA, "action", action, "time", time, "by", by);
    json.putAll(Json.object("namespace", namespace, "name", name, "version", version));
    json.putAll(Json.object("digest", digest, "verdict", verdict, "subject", subject));
    json.put("reason", reason);
    json.values().removeIf(""::equals);
    return new String(Json.compact(json), UTF_8);
  }
}
