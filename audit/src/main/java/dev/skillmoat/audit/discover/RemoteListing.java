package dev.skillmoat.audit.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.discover.Listing.Entry;
import dev.skillmoat.audit.discover.Listing.Unreadable;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.FetchException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.registry.index.IndexEntry;
import dev.skillmoat.registry.index.WellKnownIndex;
import java.util.List;
import java.util.Optional;

/** Reads another site's listing: a well-known index, or one in NANDA Town's format. */
public final class RemoteListing {
  public static final String NANDA_TOWN = "https://nandatown.projectnanda.org/api/skills";

  private RemoteListing() {}

  /** The URL is the listing's own, or the base of an index. Its time limit holds for each entry. */
  public static Listing fetch(Http http, Request url, String query) {
    Response response = http.send(url);
    Node document = isJson(response) ? response.json() : null;
    if (document == null || !document.get("skills").isList()) {
      Optional<WellKnownIndex> index = WellKnownIndex.fetch(http, url);
      if (index.isPresent()) {
        return of(http, index.get(), query);
      }
      response.requireOk();
      throw new SkillmoatException(
          url + " is neither a well-known skill index nor a listing in NANDA Town's format");
    }
    Request source = response.request();
    if (document.get("$schema").isPresent()) {
      return of(http, WellKnownIndex.read(source, document), query);
    }
    List<Entry> entries =
        document.get("skills").items().stream().map(row -> entry(http, source, row)).toList();
    return Listing.matching(source.toString(), entries, query);
  }

  private static boolean isJson(Response response) {
    return response.isOk() && response.text().stripLeading().startsWith("{");
  }

  private static Listing of(Http http, WellKnownIndex index, String query) {
    List<Entry> entries =
        index.entries().stream().map(row -> entry(http, index.source(), row)).toList();
    return Listing.matching(index.source().toString(), entries, query);
  }

  private static Entry entry(Http http, Request index, IndexEntry row) {
    boolean archive = row.type().equals(IndexEntry.ARCHIVE);
    return new Entry(
        row.name(),
        "",
        row.description(),
        "",
        absolute(index, row.url()),
        () -> {
          if (row.flaw().isPresent()) {
            throw new Unreadable(row.flaw().orElseThrow());
          }
          int cap = archive ? Subject.MAX_ARCHIVE_BYTES : Subject.MAX_TEXT_BYTES;
          byte[] bytes = row.download(http, index.maxBytes(cap));
          return Subject.ofBytes("the archive", bytes, Subject.MAX_ARCHIVE_BYTES);
        });
  }

  private static Entry entry(Http http, Request listing, Node row) {
    String content = row.get("content").text();
    String url = row.get("source_url").text().strip();
    // What is audited must be what an agent would load, whatever else the entry carries.
    boolean inline = url.isEmpty() || row.get("source_type").text().equals("content");
    return new Entry(
        row.get("name").text(),
        row.get("author").text(),
        row.get("description").text(),
        row.get("tags").text(),
        inline ? "" : absolute(listing, url),
        () -> {
          if (!inline) {
            return RemoteSkill.fetch(http, listing.link(url));
          }
          byte[] bytes = content.getBytes(UTF_8);
          if (bytes.length == 0 || bytes.length > Subject.MAX_TEXT_BYTES) {
            throw new Unreadable(bytes.length == 0 ? "it has no content" : Discoverer.TOO_LARGE);
          }
          return Subject.text(bytes);
        });
  }

  private static String absolute(Request listing, String reference) {
    try {
      return reference.isEmpty() ? "" : listing.link(reference).url();
    } catch (FetchException _) {
      return ""; // reading the entry says why
    }
  }
}
