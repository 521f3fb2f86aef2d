package dev.skillmoat.trust.store;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.trust.bundle.SigstoreRoot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The store as JSON. */
final class StoreFormat {
  private static final int SCHEMA = 1;

  private StoreFormat() {}

  static TrustStore parse(Node json) {
    if (!json.isMap()) {
      throw json.mistake("a trust store must be a JSON object");
    }
    Node schema = json.get("schema");
    if (schema.isPresent() && schema.asLong() != SCHEMA) {
      throw new SkillmoatException(
          json.place().source()
              + " has schema "
              + schema.text()
              + ", and this Skillmoat reads "
              + SCHEMA,
          "update Skillmoat");
    }
    json.allowing(
        "schema", "trusted_publishers", "pinned_hashes", "own_paths", "revoked", "sigstore_roots");
    Map<String, Pin> pins = new LinkedHashMap<>();
    for (Node member : json.get("pinned_hashes").asMap().values()) {
      Pin pin = Pin.fromJson(member);
      pins.merge(pin.digest(), pin, Pin::and);
    }
    return new TrustStore(
        each(json.get("trusted_publishers"), Publisher::fromJson),
        pins,
        strings(json.get("own_paths")),
        each(json.get("revoked"), Revocation::fromJson),
        each(json.get("sigstore_roots"), SigstoreRoot::of));
  }

  static Map<String, @Nullable Object> toJson(TrustStore store) {
    Map<String, Object> pins = new LinkedHashMap<>();
    store.pins().forEach((digest, pin) -> pins.put(digest, pin.toJson()));
    return Json.object(
        "schema", SCHEMA,
        "trusted_publishers", store.publishers().stream().map(Publisher::toJson).toList(),
        "pinned_hashes", pins,
        "own_paths", store.ownPaths(),
        "revoked", store.revocations().stream().map(Revocation::toJson).toList(),
        "sigstore_roots", store.sigstoreRoots().stream().map(SigstoreRoot::toJson).toList());
  }

  static List<String> strings(Node list) {
    return each(list, Node::asString);
  }

  /** Gives a mistake in a value the line where it stands. */
  static <T> T at(Node where, Supplier<T> value) {
    try {
      return value.get();
    } catch (SkillmoatException e) {
      throw where.mistake(e.getMessage());
    }
  }

  static Map<String, @Nullable Object> withoutEmpty(Map<String, @Nullable Object> json) {
    json.values()
        .removeIf(value ->
            value == null || value.equals("") || value.equals(false) || value.equals(List.of()));
    return json;
  }

  private static <T> List<T> each(Node list, Function<Node, T> parse) {
    List<T> parsed = new ArrayList<>();
    for (Node item : list.asList()) {
      parsed.add(parse.apply(item));
    }
    return List.copyOf(parsed);
  }
}
