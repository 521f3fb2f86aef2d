package dev.skillmoat.registry.index;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An index as it was fetched.
 *
 * @param source the request that gave it, from which its entries' URLs start
 */
public record WellKnownIndex(Request source, List<IndexEntry> entries) {
  public static final String PATH = "/.well-known/agent-skills/index.json";
  public static final String SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";

  /** Fetches the index under a base URL, or at its own full URL. Empty if the site has none. */
  public static Optional<WellKnownIndex> fetch(Http http, Request base) {
    Response response = http.send(under(base));
    boolean isPage = response.isOk() && response.text().stripLeading().startsWith("<");
    return response.status() == 404 || isPage
        ? Optional.empty()
        : Optional.of(read(response.requireOk().request(), response.json()));
  }

  /** Where the index of a base URL is. */
  public static Request under(Request base) {
    String url = base.toString();
    return url.endsWith(PATH)
        ? base
        : base.link(url.endsWith("/") ? url + PATH.substring(1) : url + PATH);
  }

  public static WellKnownIndex read(Request source, Node document) {
    if (!document.get("$schema").text().equals(SCHEMA) || !document.get("skills").isList()) {
      throw new SkillmoatException(
          source + " is not a skill index of a version that Skillmoat knows",
          "it needs a \"skills\" list, and \"$schema\": \"" + SCHEMA + "\"");
    }
    return new WellKnownIndex(
        source, document.get("skills").items().stream().map(IndexEntry::read).toList());
  }

  /** The document that lists these entries. */
  public static Map<String, @Nullable Object> toJson(List<IndexEntry> entries) {
    return Json.object(
        "$schema", SCHEMA, "skills", entries.stream().map(IndexEntry::toJson).toList());
  }

  /** The bytes of one of its entries, within the caps of the index's own request. */
  public byte[] download(Http http, IndexEntry entry) {
    return entry.download(http, source);
  }
}
