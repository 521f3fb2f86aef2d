package dev.skillmoat.registry;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Text;
import dev.skillmoat.trust.bundle.Anchors;
import dev.skillmoat.trust.bundle.BadSignature;
import dev.skillmoat.trust.bundle.Bundles;
import dev.skillmoat.trust.bundle.Credential;
import dev.skillmoat.trust.bundle.Signer;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a publisher signs to have a registry act. It holds for one registry, one action and one use.
 *
 * <p>A request's body is one line of JSON with the statement and its Sigstore bundle, each in
 * base64. For {@code publish}, the skill's archive follows that line.
 *
 * @param origin the registry's URL, as the publisher knows it
 * @param logKey the registry's key, which tells apart two that have the same private address
 * @param time seconds since 1970, by the registry's clock
 * @param archive the SHA-256 of what follows the line
 */
public record Statement(
    String origin,
    String logKey,
    Action action,
    Ref ref,
    String reason,
    String archive,
    String nonce,
    long time) {
  public static final int MAX_LINE_BYTES = 128 << 10;
  private static final String TYPE = "skillmoat-registry-request/1";
  private static final int MAX_NONCE = 64;

  /** What a publisher can ask. */
  public enum Action {
    /** Lists the signer's namespaces. */
    WHOAMI,
    PUBLISH,
    YANK,
    UNYANK,
    REVOKE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A statement, and who signed it. */
  public record Verified(Statement statement, Signer signer) {}

  public static String newNonce() {
    byte[] nonce = new byte[16];
    new SecureRandom().nextBytes(nonce);
    return HexFormat.of().formatHex(nonce);
  }

  /** The body of a request: this statement, signed, and then the archive. */
  public byte[] signed(Credential credential, byte[] archiveBytes) {
    var json = Json.object("type", TYPE, "origin", origin, "log", logKey, "action", action);
    json.putAll(Json.object("namespace", ref.namespace(), "name", ref.name()));
    json.putAll(Json.object("version", ref.version(), "digest", ref.digest(), "reason", reason));
    json.putAll(Json.object("archive", archive, "nonce", nonce, "time", time));
    byte[] message = Json.compact(json);
    var base64 = Base64.getEncoder();
    byte[] line =
        Json.compact(
            Json.object(
                "statement",
                base64.encodeToString(message),
                "bundle",
                base64.encodeToString(credential.sign(message))));
    return ByteBuffer.allocate(line.length + 1 + archiveBytes.length)
        .put(line)
        .put((byte) '\n')
        .put(archiveBytes)
        .array();
  }

  /**
   * Reads a request's first line.
   *
   * @throws BadSignature if it is unsigned, or the signature does not hold
   */
  public static Verified verify(Node line, Anchors anchors) {
    if (!line.get("bundle").isPresent()) {
      throw new BadSignature("it has none");
    }
    byte[] message = Api.bytes(line.get("statement"));
    Signer signer = Bundles.verify(message, Api.bytes(line.get("bundle")), anchors).signer();
    Node json = Json.parse(Text.decode(message), "the statement");
    String action = json.get("action").asString();
    String nonce = json.get("nonce").asString();
    if (!json.get("type").text().equals(TYPE) || nonce.isEmpty() || nonce.length() > MAX_NONCE) {
      throw json.mistake("it must have the type " + TYPE + " and a nonce of 1 to 64 characters");
    }
    var statement =
        new Statement(
            json.get("origin").asString(),
            json.get("log").asString(),
            Stream.of(Action.values())
                .filter(known -> known.toString().equals(action))
                .findFirst()
                .orElseThrow(() -> json.mistake("its action is unknown")),
            new Ref(
                json.get("namespace").text(),
                json.get("name").text(),
                json.get("version").text(),
                json.get("digest").text()),
            json.get("reason").text(),
            json.get("archive").text(),
            nonce,
            json.get("time").asLong());
    return new Verified(statement, signer);
  }
}
