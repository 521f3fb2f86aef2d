package dev.skillmoat.audit.discover;

import dev.skillmoat.audit.Subject;
import dev.skillmoat.audit.discover.Listing.Unreadable;
import dev.skillmoat.fetch.Http;
import dev.skillmoat.fetch.Request;
import dev.skillmoat.fetch.Response;
import dev.skillmoat.skill.Archive;
import java.util.List;
import java.util.Locale;

/** Fetches a {@code SKILL.md} or an archive for an anonymous caller, within the limits for one. */
public final class RemoteSkill {
  private static final String GITHUB = "https://github.com/";

  private RemoteSkill() {}

  public static Subject fetch(Http http, Request url) {
    Request request = url.link(raw(url.url())).maxBytes(Subject.MAX_ARCHIVE_BYTES);
    Response response = http.send(request).requireOk();
    byte[] bytes = response.body();
    if (Archive.Format.of(bytes).isEmpty()) {
      if (bytes.length > Subject.MAX_TEXT_BYTES) {
        throw new Unreadable("the SKILL.md is larger than " + Subject.MAX_TEXT_BYTES + " bytes");
      }
      String text = response.text().stripLeading().toLowerCase(Locale.ROOT);
      if (text.startsWith("<!doctype html") || text.startsWith("<html")) {
        throw new Unreadable("the URL leads to a web page, not to a SKILL.md");
      }
    }
    return Subject.ofBytes("the archive", bytes, Subject.MAX_ARCHIVE_BYTES);
  }

  /** The raw {@code SKILL.md} behind GitHub's page for a file, folder or repository. */
  static String raw(String url) {
    String page = url.replace("https://www.github.com/", GITHUB).split("[?#]", -1)[0];
    if (!page.startsWith(GITHUB)) {
      return url;
    }
    List<String> path = List.of(page.substring(GITHUB.length()).split("/", 0));
    boolean browsing = path.size() > 3 && List.of("blob", "tree").contains(path.get(2));
    if (path.size() != 2 && !browsing) {
      return url;
    }
    String repository = path.get(0) + "/" + path.get(1).replaceFirst("\\.git$", "");
    String inside = browsing ? String.join("/", path.subList(3, path.size())) : "HEAD";
    boolean isFile = inside.toLowerCase(Locale.ROOT).endsWith(".md");
    return "https://raw.githubusercontent.com/"
        + repository
        + "/"
        + (isFile ? inside : inside + "/SKILL.md");
  }
}
