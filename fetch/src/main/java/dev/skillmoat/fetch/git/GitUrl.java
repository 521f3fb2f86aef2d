package dev.skillmoat.fetch.git;

import dev.skillmoat.base.SkillmoatException;
import dev.skillmoat.fetch.Request;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/**
 * A remote repository's address, in a spelling that git and the guard cannot read differently.
 *
 * @param text what git is given
 * @param authority the host, and its port if one is named
 */
record GitUrl(String text, String scheme, String authority) {
  static GitUrl parse(String url) {
    int colon = url.indexOf(':');
    String standard =
        url.contains("://") || colon < 0
            ? url
            : "ssh://" + url.substring(0, colon) + "/" + url.substring(colon + 1);
    try {
      var uri = new URI(standard);
      String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
      boolean known =
          switch (scheme) {
            case "https", "http" -> true;
            // Git decodes these before it looks for the host, and ssh reads a dash as an option.
            case "ssh", "git" ->
                !standard.contains("%") && !standard.startsWith("-", scheme.length() + 3);
            default -> false;
          };
      String authority = String.valueOf(uri.getRawAuthority());
      String host = authority.substring(authority.indexOf('@') + 1);
      if (known
          && uri.getRawAuthority() != null
          && uri.getRawQuery() == null
          && uri.getRawFragment() == null
          && isHost(host)
          && (url.contains("://") || !url.contains("::"))) {
        return new GitUrl(url, scheme, host);
      }
    } catch (URISyntaxException _) {
      // Its message would repeat a password.
    }
    throw new SkillmoatException(
        "not a valid git URL", "write https://HOST/PATH, ssh://USER@HOST/PATH or USER@HOST:PATH");
  }

  private static boolean isHost(String text) {
    return !text.isEmpty()
        && !text.startsWith("-")
        && text.chars()
            .allMatch(c -> (c < 128 && Character.isLetterOrDigit(c)) || ".-_:[]".indexOf(c) >= 0);
  }

  private boolean isHttp() {
    return scheme.startsWith("http");
  }

  /** A request to the same host, by which the guard judges a stranger's URL. */
  Request asStranger() {
    return Request.fromStranger(
        isHttp() ? text : (scheme.equals("ssh") ? "https://" : "http://") + authority);
  }

  /** Without a password. */
  @Override
  public String toString() {
    return isHttp() ? Request.typed(text).toString() : text;
  }
}
