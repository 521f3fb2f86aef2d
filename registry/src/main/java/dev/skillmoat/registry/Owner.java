package dev.skillmoat.registry;

import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.registry.log.LogKey;
import dev.skillmoat.skill.Limits;
import dev.skillmoat.trust.Manifest;
import dev.skillmoat.trust.Signing;
import dev.skillmoat.trust.bundle.Credential;
import java.time.Instant;
import java.util.List;
import java.util.function.LongConsumer;

/** Acts on a registry as one publisher. Each request is signed afresh. */
public final class Owner {
  /**
   * What a registry knows of a publisher.
   *
   * @param mayAcceptBlocked whether it has approved the digest asked about, or scans by a policy of
   *     its own, so that the usual verdict may not be its verdict
   */
  public record Account(List<String> namespaces, boolean mayAcceptBlocked) {}

  /**
   * A version as the log now has it.
   *
   * @param changed false where it was so already
   */
  public record Receipt(Release release, boolean changed, List<String> warnings) {}

  private final RegistryClient registry;
  private final Credential credential;
  private final String logKey;
  private final long clockOffset;

  /** Asks the registry for its key and time, so that this machine's clock does not matter. */
  public Owner(RegistryClient registry, Credential credential) {
    this.registry = registry;
    this.credential = credential;
    Node about = registry.connection.get(Api.ABOUT);
    if (about.get("schema").asLong() != Api.SCHEMA) {
      throw new SkillmoatException(registry.url() + " runs a newer Skillmoat", "update Skillmoat");
    }
    LogKey key = LogKey.parse(about.get("key").asString());
    registry.known.requireKey(key);
    logKey = key.toString();
    clockOffset = about.get("time").asLong() - Instant.now().getEpochSecond();
  }

  /** Refuses one who may not publish. The digest may be empty. */
  public Account account(String digest) {
    Node answer = send(Statement.Action.WHOAMI, Ref.ofDigest(digest), "", new byte[0], _ -> {});
    return new Account(
        answer.get("namespaces").asList().stream().map(Node::asString).toList(),
        answer.get("may_accept_blocked").asBoolean());
  }

  /**
   * Uploads a signed skill. If its manifest has no version, the registry gives it the next one.
   *
   * @param progress takes the percentage that has been sent
   */
  public Receipt publish(String namespace, Signing.Result signed, LongConsumer progress) {
    Manifest manifest = signed.manifest();
    var ref = new Ref(namespace, manifest.name(), manifest.version(), manifest.digest());
    byte[] archive = signed.skill().pack();
    if (archive.length > Api.MAX_ARCHIVE_BYTES) {
      throw new SkillmoatException(
          ref.skill()
              + " packs to more than "
              + Limits.inWords(Api.MAX_ARCHIVE_BYTES)
              + ", the most that a registry takes");
    }
    return change(Statement.Action.PUBLISH, ref, "", archive, progress);
  }

  /** Yanks a version, takes a yank back, or revokes a version. */
  public Receipt withdraw(Statement.Action action, Ref version, String reason) {
    return change(action, version, reason, new byte[0], _ -> {});
  }

  private Receipt change(
      Statement.Action action, Ref ref, String reason, byte[] archive, LongConsumer progress) {
    long since = registry.known.size();
    Node answer = send(action, ref, reason, archive, progress, "since", since);
    return new Receipt(
        registry.proven(answer, ref, since),
        answer.get("changed").asBoolean(),
        answer.get("warnings").asList().stream().map(Node::asString).toList());
  }

  private Node send(
      Statement.Action action,
      Ref ref,
      String reason,
      byte[] archive,
      LongConsumer progress,
      Object... query) {
    long now = Instant.now().getEpochSecond() + clockOffset;
    var statement =
        new Statement(
            registry.url(),
            logKey,
            action,
            ref,
            reason,
            Sha256.hex(archive),
            Statement.newNonce(),
            now);
    byte[] body = statement.signed(credential, archive);
    return registry.connection.post(
        Api.SIGNED + action, body, sent -> progress.accept(100 * sent / body.length), query);
  }
}
