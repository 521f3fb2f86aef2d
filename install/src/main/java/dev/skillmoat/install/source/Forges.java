package dev.skillmoat.install.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skillmoat.fetch.Request;
import dev.skillmoat.install.source.Source.Kind;
import dev.skillmoat.registry.index.WellKnownIndex;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;

/** What a URL's spelling tells of it, as when it is copied from a git host's pages. */
final class Forges {
  private static final List<String> HOSTS =
      List.of("github.com", "www.github.com", "gitlab.com", "bitbucket.org", "codeberg.org");
  private static final List<String> FILE_ENDINGS =
      List.of(".md", ".zip", ".skill", ".tar", ".tar.gz", ".tgz");
  // What stands between a repository and a ref. Longer ones come first.
  private static final List<String> ANY_HOSTS_PAGES = List.of("/-/tree/", "/-/blob/");
  private static final List<String> PAGES =
      List.of("/tree/", "/blob/", "/src/branch/", "/src/tag/", "/src/commit/", "/src/");

  private Forges() {}

  static Source onTheWeb(String url) {
    Request request = Request.typed(url);
    String bare = url.split("\\?", -1)[0];
    if (bare.endsWith(WellKnownIndex.PATH)) {
      String base = bare.substring(0, bare.length() - WellKnownIndex.PATH.length());
      return new Source(Kind.INDEX, base, "", "");
    }
    for (String marker : ANY_HOSTS_PAGES) {
      if (bare.contains(marker)) {
        return page(bare, bare.indexOf(marker), marker);
      }
    }
    boolean forge = isForge(request.host());
    String[] parts = bare.split("/", 6);
    for (String marker : PAGES) {
      if (forge && parts.length == 6 && ("/" + parts[5]).startsWith(marker)) {
        return page(bare, bare.length() - parts[5].length() - 1, marker);
      }
    }
    if (isFileName(bare) && !(forge && parts.length == 5)) {
      return new Source(Kind.URL, url, "", "");
    }
    return forge || bare.endsWith(".git") || bare.endsWith(".git/")
        ? new Source(Kind.GIT, bare, "", "")
        : new Source(Kind.SITE, url, "", "");
  }

  static boolean isForge(String host) {
    return HOSTS.contains(host);
  }

  static boolean isFileName(String text) {
    return FILE_ENDINGS.stream().anyMatch(text.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Whether this is {@code OWNER/REPO[/FOLDER][@REF]}. */
  static boolean isShorthand(String text) {
    String[] names = text.split("@", -1)[0].split("/", -1);
    return names.length >= 2
        && isName(names[0], "-_")
        && isName(names[1], "-_.")
        && !names[1].equals("..");
  }

  private static Source page(String url, int at, String marker) {
    String rest = url.substring(at + marker.length()).replace("+", "%2B");
    String[] parts = rest.split("/", 2);
    String path = parts.length == 2 ? decoded(parts[1]) : "";
    return new Source(Kind.GIT, url.substring(0, at), decoded(parts[0]), path);
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException loneSign) {
      return text;
    }
  }

  private static boolean isName(String text, String signs) {
    return !text.isEmpty()
        && text.chars()
            .allMatch(c -> (c < 128 && Character.isLetterOrDigit(c)) || signs.indexOf(c) >= 0);
  }
}
