package dev.skillmoat.trust.store;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.trust.bundle.Signed;
import dev.skillmoat.trust.keys.Digests;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user's approval of exact bytes. It holds wherever they are; its folders are where other bytes
 * count as tampering.
 *
 * @param by the stronger of the approvals that were given
 * @param acceptBlocked whether the user approved them although the scan blocks them
 * @param signatures who had signed them, so that a revocation outlasts a removed signature
 * @param pinnedAt RFC 3339
 * @param paths the real paths of folders pinned by hand
 * @param installed the real paths of folders that {@code install} wrote
 */
public record Pin(
    String digest,
    String name,
    By by,
    boolean acceptBlocked,
    List<Signed> signatures,
    String pinnedAt,
    List<String> paths,
    List<String> installed) {

  /** The command that made a pin. */
  public enum By {
    PIN,
    INSTALL
  }

  public boolean isAt(String path) {
    return paths.contains(path) || installed.contains(path);
  }

  /** Every folder that should hold these bytes. */
  public List<String> folders() {
    return union(paths, installed);
  }

  /** Approving the same bytes again adds to what is known, and forgets no signer. */
  Pin and(Pin later) {
    return new Pin(
        digest,
        later.name,
        by == By.PIN ? by : later.by,
        acceptBlocked || later.acceptBlocked,
        union(signatures, later.signatures),
        pinnedAt.isEmpty() ? later.pinnedAt : pinnedAt,
        union(paths, later.paths),
        union(installed, later.installed));
  }

  /** The same approval, for these folders. */
  public Pin at(List<String> byHand, List<String> byInstall) {
    return new Pin(digest, name, by, acceptBlocked, signatures, pinnedAt, byHand, byInstall);
  }

  static Pin fromJson(Node json) {
    json.allowing("name", "by", "accept_blocked", "signatures", "pinned_at", "paths", "installed");
    List<Signed> signatures = new ArrayList<>();
    for (Node signature : json.get("signatures").asList()) {
      signatures.add(Signed.fromJson(signature));
    }
    return new Pin(
        StoreFormat.at(json, () -> Digests.parse(json.key())),
        json.get("name").text(),
        switch (Objects.requireNonNullElse(json.get("by").asStringOrNull(), "pin")) {
          case "pin" -> By.PIN;
          case "install" -> By.INSTALL;
          default -> throw json.get("by").mistake("\"by\" must be pin or install");
        },
        json.get("accept_blocked").isPresent() && json.get("accept_blocked").asBoolean(),
        List.copyOf(signatures),
        json.get("pinned_at").text(),
        StoreFormat.strings(json.get("paths")),
        StoreFormat.strings(json.get("installed")));
  }

  Map<String, @Nullable Object> toJson() {
    return StoreFormat.withoutEmpty(
        Json.object(
            "name", name,
            "by", by == By.PIN ? "pin" : "install",
            "accept_blocked", acceptBlocked,
            "signatures", signatures.stream().map(Signed::toJson).toList(),
            "pinned_at", pinnedAt,
            "paths", paths,
            "installed", installed));
  }

  static <T> List<T> union(List<T> first, List<T> second) {
    Set<T> both = new LinkedHashSet<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }
}
