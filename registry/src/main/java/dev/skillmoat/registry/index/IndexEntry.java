package dev.skillmoat.registry.index;

import dev.skillmoat.base.Json;
import dev.skillmoat.base.Node;
import dev.skillmoat.base.Sha256;
import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One skill of an index.
 *
 * @param type {@link #ARCHIVE} or {@link #SKILL_MD}
 * @param url perhaps relative to the index
 * @param digest {@code sha256:} of the served bytes, which is not the skill's digest
 */
public record IndexEntry(String name, String type, String description, String url, String digest) {
  public static final String ARCHIVE = "archive";
  public static final String SKILL_MD = "skill-md";

  /** The format's cap on an archive. */
  public static final int MAX_BYTES = 50 << 20;

  /** The served bytes are not those that the index promised. */
  public static final class DigestMismatch extends SkillmoatException {
    private static final long serialVersionUID = 1;

    DigestMismatch(Request request) {
      super(request + " does not match the digest in its index");
    }
  }

  static IndexEntry read(Node entry) {
    return new IndexEntry(
        entry.get("name").text(),
        entry.get("type").text(),
        entry.get("description").text(),
        entry.get("url").text(),
        entry.get("digest").text());
  }

  /** What keeps it from being downloaded, in words that quote none of it. */
  public Optional<String> flaw() {
    if (name.isEmpty() || !name.chars().allMatch(IndexEntry::belongsInName)) {
      return Optional.of("its name is not lower-case letters, digits and hyphens");
    }
    if (!type.equals(ARCHIVE) && !type.equals(SKILL_MD)) {
      return Optional.of("its type is neither archive nor skill-md");
    }
    if (url.isEmpty() || !digest.startsWith("sha256:")) {
      return Optional.of("it lacks a url or a sha256 digest");
    }
    return Optional.empty();
  }

  /**
   * The served bytes, checked against the digest. The URL and the caps start from {@code index}.
   */
  public byte[] download(Http http, Request index) {
    Optional<String> flaw = flaw();
    if (flaw.isPresent()) {
      throw new SkillmoatException("cannot use \"" + name + "\" of " + index + ": " + flaw.get());
    }
    Request request = index.link(url);
    byte[] bytes = http.send(request).requireOk().body();
    if (!digest.equalsIgnoreCase("sha256:" + Sha256.hex(bytes))) {
      throw new DigestMismatch(request);
    }
    return bytes;
  }

  public Map<String, @Nullable Object> toJson() {
    return Json.object(
        "name", name, "type", type, "description", description, "url", url, "digest", digest);
  }

  private static boolean belongsInName(int c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
  }
}
